#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "engine/members.hpp"
#include "engine/units.hpp"

// The kinds of field that a verb can have. Whatever reads, writes, lists, samples or tells actions has one function for
// each kind, and none for any verb. Each kind says which of its values an Option offers.
namespace dust {

// Some units, and where they set out from.
struct Force {
    AreaId from = kNoArea;
    Units units{};

    bool operator==(const Force&) const = default;
};

// A force, and those from other areas that join it. Only a strategic move has any, so others allocate nothing.
struct JoinedForce : Force {
    JoinedForce(const Force& first = {}) : Force(first) {}
    JoinedForce(AreaId origin, const Units& sent) : Force{origin, sent} {}

    std::vector<Force> more{};

    int size() const { return 1 + static_cast<int>(more.size()); }
    const Force& operator[](int index) const { return index == 0 ? *this : more[index - 1]; }
    Force& operator[](int index) { return index == 0 ? *this : more[index - 1]; }

    bool operator==(const JoinedForce&) const = default;
};

// Calls `visit` with a Force, or with each of a JoinedForce.
template <class SomeForce, class Visit>
void for_each_force(SomeForce& force, Visit visit) {
    visit(force);
    if constexpr (requires { force.more; }) {
        for (auto& other : force.more) {
            visit(other);
        }
    }
}

struct ActionField {
    // In a step and in `action`. The one field of a verb that has no other is written bare: `claim: rome`.
    std::string_view key;
    static constexpr std::size_t kMembers = 1;
    static constexpr bool kOptional = false;
};

struct AnyAreaField : ActionField {};
struct AreaField : AnyAreaField {};      // one of the option's `areas`
struct OriginField : AnyAreaField {};    // the option's `from`
struct UnitField : ActionField {};       // one of its `units`
struct UnitsField : ActionField {};      // 1 to `most` of its `units`
struct NumberField : ActionField {};     // from 1 to `most`
struct DrawnCardField : ActionField {};  // a card of its `zone`; a step may leave it to chance
struct ForceField : ActionField {};      // `from`, with 1 to `most` of `units`; a step may say `all`

// A step may leave it out, as kNoArea.
struct OptionalAreaField : AreaField {
    static constexpr bool kOptional = true;
};

struct KeywordField : ActionField {};
// Tells a verb's kinds of action apart. A step may leave it to `default_kind`.
struct KindField : KeywordField {
    static constexpr bool kOptional = true;
};

// These four each make up a whole verb.
struct HandsField : ActionField {};
struct PlayedCardsField : ActionField {};
struct ShotsField : ActionField {
    static constexpr std::size_t kMembers = 2;
};

struct UseField : ActionField {
    static constexpr std::size_t kMembers = 2;
};

// The part of a visitor that has nothing to do. It names its kinds, so that a new kind fails to compile.
template <class... Kinds>
struct Ignore {
    template <class Kind, class T>
    requires(std::is_base_of_v<Kinds, Kind> || ...) void operator()(const Kind& /*field*/, const T& /*value*/) const {}
};
using IgnoreCards = Ignore<DrawnCardField, HandsField, PlayedCardsField>;

// One entry of a verb's `fields()`.
template <class Kind, class Member>
constexpr std::pair<Kind, Member> field(std::string_view key, Member member) {
    Kind kind;
    kind.key = key;
    return {kind, member};
}

template <class Body>
inline constexpr std::size_t kFieldCount = std::tuple_size_v<decltype(Body::fields())>;

// Calls `visit(kind, value)` for each field of a verb, in order.
template <class Body, class Visit>
requires requires {
    Body::fields();
}
constexpr void for_each_field(Body& body, Visit&& visit) {
    std::apply(
        [&]<class... Fields>(const Fields&... fields) {
            static_assert((Fields::first_type::kMembers + ... + 0) == member_count<std::remove_const_t<Body>>(),
                          "each member of a verb needs an entry in its fields()");
            (visit(fields.first, std::invoke(fields.second, body)), ...);
        },
        Body::fields());
}

template <class... Bodies, class Visit>
void for_each_field(const std::variant<Bodies...>& any, Visit&& visit) {
    std::visit([&](const auto& body) { for_each_field(body, visit); }, any);
}

template <class... Bodies, class Visit>
void for_each_field(std::variant<Bodies...>& any, Visit&& visit) {
    std::visit([&](auto& body) { for_each_field(body, visit); }, any);
}

}  // namespace dust
