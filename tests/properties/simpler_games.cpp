#include <utility>

#include "checkers/fuzz/simplify.hpp"
#include "checkers/invariants/checker.hpp"
#include "dsl/lua/literals.hpp"
#include "tests/properties/generators.hpp"
#include "tests/properties/referee.hpp"

namespace dust {
namespace {

Edits simpler_rules(const GameCase& whole) {
    Edits edits;
    for (const Ruleset& rules : simpler_rulesets(*whole.setting.rules)) {
        edits.emplace_back([=](GameCase& edited) { edited.setting.rules = std::make_shared<const Ruleset>(rules); });
    }
    return edits;
}

Edits fewer_links(const GameCase& whole) {
    Edits edits;
    for (const Map& map : maps_with_a_link_less(*whole.setting.map)) {
        edits.emplace_back([=](GameCase& edited) { edited.setting.map = std::make_shared<const Map>(map); });
    }
    return edits;
}

// A restart applies all the actions but the last without asking.
Edits restarts_if_legal(const GameCase& whole) {
    Referee referee(whole.setting);
    const auto plays = [&](const Action& action) { return &action == &whole.actions.back() || referee.play(action); };
    return std::all_of(whole.actions.begin(), whole.actions.end(), plays) ? restarts(whole) : Edits{};
}

// A start that could not have been generated would fail a property for another reason.
bool starts_well(const Referee& referee) {
    const std::vector<const Expression*> expressions = referee.game.rules().expressions();
    const auto has_its_names = [&](auto* one) { return resolve_strings(referee.game, *one).undeclared.empty(); };
    return std::all_of(expressions.begin(), expressions.end(), has_its_names) &&
           !InvariantChecker(referee.game).check_state(referee.state);
}

rc::Maybe<GameCase> edited_game(GameCase played, const Edit& edit, Refusals refusals) try {
    edit(played);
    Referee referee(played.setting);
    if (!starts_well(referee)) {
        return rc::Nothing;
    }
    if (refusals == Refusals::Dropped) {
        for (Action& action : std::exchange(played.actions, {})) {
            if (referee.play(action) || referee.play(action = refitted(referee.game, referee.state, action))) {
                played.actions.push_back(action);
            }
        }
    }
    return played;
} catch (const InputError&) {
    return rc::Nothing;  // an expression names what the edit took away
}

}  // namespace

rc::Seq<GameCase> simpler_games(const GameCase& whole, Refusals refusals) {
    const auto ways = rc::seq::just(&restarts_if_legal, &fewer_actions, &fewer_players, &smaller_map, &simpler_rules,
                                    &plainer_position, &plainer_actions, &fewer_links);
    return rc::seq::mapMaybe(rc::seq::mapcat(ways, [=](auto way) { return rc::seq::fromContainer(way(whole)); }),
                             [=](const Edit& edit) { return edited_game(whole, edit, refusals); });
}

}  // namespace dust
