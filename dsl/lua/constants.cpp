#include "dsl/lua/constants.hpp"

#include "dsl/lua/bindings.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Constant constant_field_of_action(const Site& site, const Ruleset* rules, std::string_view field) {
    const FieldShapes here = action_fields(site.verbs, site.actions);
    const bool uses_any = site.verbs[index_of(Verb::Use)] && site.actions.empty();
    if (uses_any || find_field(here, field) != nullptr || find_field(every_action_field(rules), field) == nullptr) {
        return {};
    }
    std::vector<std::string> names;
    for (const FieldShape& known : here) {
        names.push_back(in_quotes(known.name));
    }
    return {"nil", msg("lint.action-has", {{"fields", and_list(names)}})};
}

// The number on a card that an allowance comes from, if the site cannot have that allowance.
std::string_view lacking_allowance(const Site& site, std::string_view allowance) {
    const auto lacks = [&](std::initializer_list<Phase> phases) {
        return !site.has_allowance || !site.may_be_in(phases);
    };
    return allowance.starts_with("points") && lacks({Phase::Reinforce, Phase::Production}) ? "production"
           : allowance.starts_with("moves") && lacks({Phase::Movement})                    ? "movement"
           : allowance.starts_with("attacks") && lacks({Phase::Combat})                    ? "combat"
                                                                                           : "";
}

Constant constant_of_the_moment(const Site& site, std::string_view variable) {
    if (variable == "battle" && !site.in_battle && !site.after_battle) {
        return {"nil", site.verbs[index_of(Verb::Attack)] ? msg("lint.before-battle") : msg("lint.no-battle")};
    }
    if (variable == "action" && site.is_scripted && site.verbs.none()) {
        return {"nil", msg("lint.no-action")};
    }
    if (variable == "lost" && !site.has_lost) {
        return {"nil", msg("lint.no-lost")};
    }
    if (variable == "player" && site.player.is_keyword()) {
        return {"\"none\"", !site.may_be_in({Phase::Deal}) ? msg("lint.no-player") : msg("lint.no-dealer")};
    }
    return {};
}

}  // namespace

Constant constant_at(const Site& site, const Ruleset* rules, std::string_view variable, std::string_view field) {
    if (!field.empty()) {
        if (variable == "battle" && same_word(field, "misses") && site.before_rolls) {
            return {"0", msg("lint.before-rolls")};
        }
        return variable == "action" && site.verbs.any() ? constant_field_of_action(site, rules, field) : Constant();
    }
    if (variable == "points" || variable == "moves_left" || variable == "attacks_left") {
        const std::string_view on_card = lacking_allowance(site, variable);
        return on_card.empty() ? Constant() : Constant{"0", msg("lint.no-allowance", {{"field", on_card}})};
    }
    if (variable == "winners" && !site.may_be_in({Phase::Over})) {
        return {"{}", msg("lint.no-winners")};
    }
    if (variable == "outcome" && !site.out_of_battle) {
        return {"\"none\"", msg("lint.no-outcome")};
    }
    if ((variable == "round" || variable == "outcome") &&
        !site.may_be_in({Phase::Cards, Phase::Production, Phase::Movement, Phase::Combat, Phase::Over})) {
        return {variable == "round" ? "0" : "\"none\"", msg("lint.in-setup")};
    }
    if (variable == "turn" &&
        Site::Phases(site.phases).reset(index_of(Phase::Deal)).reset(index_of(Phase::Cards)).none()) {
        return {"\"none\"", msg("lint.no-turn")};
    }
    return constant_of_the_moment(site, variable);
}

Message why_misplaced(const Site& site, std::string_view effect) {
    if (effect.starts_with("add_") && !lacking_allowance(site, effect.substr(effect.find('_') + 1)).empty()) {
        return msg("lint.allowance-elsewhere");
    }
    if ((effect == "join" || effect == "destroy" || effect == "call_off") && !site.in_battle) {
        return msg("mistake.no-battle");
    }
    if (effect == "strike" && !site.may_strike) {
        return msg("mistake.strike");
    }
    if (effect == "win" && !site.out_of_battle) {
        return msg("mistake.win-in-battle");
    }
    return {};
}

}  // namespace dust
