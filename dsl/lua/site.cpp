#include "dsl/lua/site.hpp"

#include <fmt/format.h>

#include "dsl/lua/bindings.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Site::Phases phases_among(std::initializer_list<Phase> phases) {
    Site::Phases set;
    for (const Phase phase : phases) {
        set.set(index_of(phase));
    }
    return set;
}

Site site_as_phase_begins(Phase phase) {
    return {.phases = phases_among({phase}),
            .has_allowance = false,
            .in_battle = false,
            .player_has_turn = true,
            .player = LuaKind::Player};
}

Site site_of_adjustment(Adjusted value) {
    switch (value) {
        case Adjusted::Income: return site_as_phase_begins(Phase::Production);
        case Adjusted::Reinforcement: return site_as_phase_begins(Phase::Reinforce);
        case Adjusted::Moves: return site_as_phase_begins(Phase::Movement);
        case Adjusted::Attacks: return site_as_phase_begins(Phase::Combat);
        case Adjusted::Vp: return site_of_scoring();
        case Adjusted::Cost:
            return {.phases = phases_among({Phase::Reinforce, Phase::Production}),
                    .in_battle = false,
                    .player_has_turn = true,
                    .player = LuaKind::Player};
        case Adjusted::Dice:
        case Adjusted::Rerolls:
        case Adjusted::HitFaces:
        case Adjusted::Initiative:
            return {.phases = phases_among({Phase::Combat}),
                    .out_of_battle = false,
                    .before_rolls = value == Adjusted::Initiative,
                    .player = {LuaKind::Player, {"neutral"}}};
    }
    return {};
}

Message always(std::string_view name, std::string_view value, const Message& cure) {
    return with_hint(msg("lint.constant", {{"name", name}, {"value", value}}), cure);
}

Message why_action_lacks(const Site& site, std::string_view field) {
    std::vector<std::string> names;
    for (const FieldShape& known : action_fields(site.verbs)) {
        names.push_back(in_quotes(known.name));
    }
    const bool lacked = find_field(action_fields(Verbs().set()), field) != nullptr &&
                        find_field(action_fields(site.verbs), field) == nullptr;
    return lacked
               ? always(fmt::format("action.{}", field), "nil", msg("lint.action-has", {{"fields", and_list(names)}}))
               : Message();
}

Site site_of(const HouseRule& rule) {
    switch (rule.role) {
        case HouseRole::Forbid: return site_of_forbid(rule.verbs);
        case HouseRole::Adjust: return site_of_adjustment(rule.value);
        case HouseRole::Trigger:
        case HouseRole::Action:
        case HouseRole::Permit: break;
        case HouseRole::Invariant: return site_of_invariant();
    }
    return {};
}

}  // namespace

std::vector<SitedExpression> sited_expressions(const Ruleset& rules) {
    std::vector<SitedExpression> all;
    if (rules.victory_when) {
        all.push_back({&*rules.victory_when, site_of_scoring()});
    }
    for (const HouseRule& rule : rules.house) {
        if (rule.role == HouseRole::Adjust || rule.role == HouseRole::Invariant ||
            (rule.role == HouseRole::Forbid && !rule.verbs[index_of(Verb::Use)])) {
            all.push_back({&rule.expression, site_of(rule)});
        }
    }
    return all;
}

Site site_of_forbid(const Verbs& verbs) {
    if (verbs.none()) {
        return {};
    }
    Site site{.phases = {},
              .verbs = verbs,
              .in_battle = false,
              .out_of_battle = false,
              .player_has_turn = true,
              .player = LuaKind::Player};
    for (const VerbInfo& verb : kVerbs) {
        if (!verbs[index_of(verb.verb)]) {
            continue;
        }
        for (std::size_t phase = 0; phase < site.phases.size(); ++phase) {
            site.phases[phase] = site.phases[phase] || verb.phases.contains(static_cast<Phase>(phase));
        }
        (verb.in_battle ? site.in_battle : site.out_of_battle) = true;
        site.player_has_turn = site.player_has_turn && verb.has_actor && !verb.in_battle;
        if (verb.in_battle || verb.verb == Verb::Deal) {
            site.player = site.player | LuaShape(LuaKind::Player, {verb.in_battle ? "neutral" : "none"});
        }
    }
    return site;
}

Site site_of_invariant() {
    return {.player = LuaKind::Player};
}

Site site_of_scoring() {
    return {
        .phases = phases_among({Phase::Combat}), .has_allowance = false, .in_battle = false, .player = LuaKind::Player};
}

Message why_constant(const Site& site, std::string_view variable, std::string_view field) {
    const auto may_be_in = [&](std::initializer_list<Phase> phases) {
        return (site.phases & phases_among(phases)).any();
    };
    if (!field.empty()) {
        if (variable == "battle" && same_word(field, "misses") && site.before_rolls) {
            return always("battle.misses", "0", msg("lint.before-rolls"));
        }
        return variable == "action" && site.verbs.any() ? why_action_lacks(site, field) : Message();
    }
    const auto lacks = [&](std::initializer_list<Phase> phases) { return !site.has_allowance || !may_be_in(phases); };
    const std::string_view on_card = variable == "points" && lacks({Phase::Reinforce, Phase::Production}) ? "production"
                                     : variable == "moves_left" && lacks({Phase::Movement})               ? "movement"
                                     : variable == "attacks_left" && lacks({Phase::Combat})               ? "combat"
                                                                                                          : "";
    if (!on_card.empty()) {
        return always(variable, "0", msg("lint.no-allowance", {{"field", on_card}}));
    }
    if (variable == "battle" && !site.in_battle) {
        return always(variable, "nil",
                      site.verbs[index_of(Verb::Attack)] ? msg("lint.before-battle") : msg("lint.no-battle"));
    }
    if (variable == "winners" && !may_be_in({Phase::Over})) {
        return always(variable, "{}", msg("lint.no-winners"));
    }
    if (variable == "outcome" && !site.out_of_battle) {
        return always(variable, "\"none\"", msg("lint.no-outcome"));
    }
    if ((variable == "round" || variable == "outcome") &&
        !may_be_in({Phase::Cards, Phase::Production, Phase::Movement, Phase::Combat, Phase::Over})) {
        return always(variable, variable == "round" ? "0" : "\"none\"", msg("lint.in-setup"));
    }
    if (variable == "turn" && (site.phases & ~phases_among({Phase::Deal, Phase::Cards})).none()) {
        return always(variable, "\"none\"", msg("lint.no-turn"));
    }
    if (variable == "player" && site.phases == phases_among({Phase::Deal})) {
        return always(variable, "\"none\"", msg("lint.no-dealer"));
    }
    return {};
}

}  // namespace dust
