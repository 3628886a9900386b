#pragma once

#include <array>
#include <bitset>
#include <type_traits>
#include <variant>

#include "engine/action.hpp"

// What follows from the descriptions of the verbs.
namespace dust {

inline constexpr auto kVerbs = []<class... Bodies>(std::type_identity<std::variant<Bodies...>>) {
    return std::array{Bodies::kInfo...};
}(std::type_identity<ActionBody>{});

template <>
inline constexpr auto kWords<Verb> = [] {
    std::array<std::string_view, kVerbs.size()> words;
    for (const VerbInfo& verb : kVerbs) {
        words[index_of(verb.verb)] = verb.keyword;
    }
    return words;
}();
template <>
inline constexpr std::string_view kWordGroup<Verb> = "verb";

using Verbs = std::bitset<kVerbs.size()>;

constexpr const VerbInfo& info(Verb verb) {
    return kVerbs[index_of(verb)];
}

inline constexpr auto kVerbOfKind = [] {
    std::array<Verb, kActionKindCount> verbs{};
    for (const VerbInfo& verb : kVerbs) {
        for (int kind = 0; kind < verb.kind_count; ++kind) {
            verbs[index_of(verb.kind) + kind] = verb.verb;
        }
    }
    return verbs;
}();
constexpr Verb verb_of(ActionKind kind) {
    return kVerbOfKind[index_of(kind)];
}

static_assert(
    [] {
        int kinds = 0;
        for (const VerbInfo& verb : kVerbs) {
            kinds += &info(verb.verb) == &verb && verb_of(verb.kind) == verb.verb ? verb.kind_count : 0;
        }
        return kinds == kActionKindCount;
    }(),
    "Verb, ActionKind and ActionBody must each list every verb");

// Sets of kinds, as bits.
static_assert(kActionKindCount < 32);
constexpr unsigned bit_of(ActionKind kind) {
    return 1U << index_of(kind);
}
constexpr unsigned kinds_of(Verb verb) {
    return ((1U << info(verb).kind_count) - 1) << index_of(info(verb).kind);
}

// Calls `visit` with a blank body of the verb, and gives what that gives.
template <std::size_t kIndex = 0, class Visit>
auto with_blank(Verb verb, const Visit& visit) {
    if constexpr (kIndex + 1 < kVerbs.size()) {
        if (index_of(verb) != kIndex) {
            return with_blank<kIndex + 1>(verb, visit);
        }
    }
    return visit(std::variant_alternative_t<kIndex, ActionBody>{});
}

inline ActionBody blank_body(Verb verb) {
    return with_blank(verb, [](auto body) { return ActionBody(std::move(body)); });
}

constexpr ActionKind kind_of(MoveKind kind) {
    return static_cast<ActionKind>(index_of(ActionKind::LandMove) + index_of(kind));
}
constexpr ActionKind kind_of(AttackKind kind) {
    return static_cast<ActionKind>(index_of(ActionKind::LandAttack) + index_of(kind));
}
constexpr bool is_move(ActionKind kind) {
    return verb_of(kind) == Verb::Move;
}
constexpr bool is_attack(ActionKind kind) {
    return verb_of(kind) == Verb::Attack;
}

// The value of the verb's KindField.
template <class Enum>
constexpr Enum kind_within_verb(ActionKind kind) {
    return static_cast<Enum>(index_of(kind) - index_of(info(verb_of(kind)).kind));
}
constexpr MoveKind move_kind(ActionKind kind) {
    return kind_within_verb<MoveKind>(kind);
}
constexpr AttackKind attack_kind(ActionKind kind) {
    return kind_within_verb<AttackKind>(kind);
}

inline ActionKind kind_of(const Action& action) {
    return std::visit(
        []<class Body>(const Body& body) {
            if constexpr (std::is_same_v<Body, End>) {
                return body.what == Ending::Turn ? ActionKind::EndTurn : ActionKind::EndPhase;
            } else if constexpr (Body::kInfo.kind_count > 1) {
                return static_cast<ActionKind>(index_of(Body::kInfo.kind) + index_of(body.kind));
            } else {
                return Body::kInfo.kind;
            }
        },
        action.body);
}

// Calls `visit` with each area that an action names, and whether that is an origin.
template <class Body, class Visit>
void for_each_area(Body& body, Visit visit) {
    for_each_field(body, [&]<class Kind>(const Kind& field, auto& value) {
        if constexpr (std::is_base_of_v<AnyAreaField, Kind>) {
            visit(value, std::is_same_v<Kind, OriginField>);
        } else if constexpr (std::is_same_v<Kind, ForceField>) {
            for_each_force(value, [&](auto& force) { visit(force.from, true); });
        } else if constexpr (std::is_same_v<Kind, UseField>) {
            for (auto& filled : value.values) {
                if (filled.kind == TakeKind::Area) {
                    visit(filled.number, false);
                }
            }
        } else {
            Overloaded{IgnoreCards{}, Ignore<UnitField, UnitsField, NumberField, KeywordField, ShotsField>{}}(field,
                                                                                                              value);
        }
    });
}

// The `from` of the option that it belongs to; kNoArea for a verb that has no origin.
inline AreaId origin_of(const Action& action) {
    AreaId first = kNoArea;
    for_each_area(action.body, [&](AreaId area, bool origin) { first = origin && first == kNoArea ? area : first; });
    return first;
}

}  // namespace dust
