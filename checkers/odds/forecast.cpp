#include "checkers/odds/forecast.hpp"

#include <cmath>

#include "checkers/odds/retreat_graph.hpp"
#include "checkers/odds/retreat_grid.hpp"
#include "checkers/odds/retreat_rules.hpp"
#include "checkers/odds/scripts.hpp"
#include "checkers/odds/underflow.hpp"

namespace dust {
namespace {

// One of the house rules that keep a battle off the grid, if any does.
const HouseRule* rule_that_needs_the_graph(const Game& game, const State& state) {
    const std::vector<HouseRule>& house = game.rules().house;
    const auto found = std::find_if(house.begin(), house.end(), [](const HouseRule& rule) {
        return acts_between_rolls(rule) || rule.at[index_of(Moment::Retreat)] || rule.verbs[index_of(Verb::Roll)];
    });
    const HouseRule* seeing = rule_that_sees_the_retreated(game, state);
    return seeing != nullptr || found == house.end() ? seeing : &*found;
}

Forecast with_retreats(const Game& game, const State& state, const Tactics& tactics, const Progress& progress) {
    const std::optional<Game> cut_short = ending_with_the_battle(game);
    const Game& fought = cut_short ? *cut_short : game;
    const Policy policy = tactics.policy.value_or(default_policy(game.rules()));
    const auto solve = fits_retreat_grid(fought, state, policy) ? retreat_grid_forecast : retreat_graph_forecast;
    watch_for_underflow();
    try {
        Forecast forecast = solve(fought, state, policy, tactics.worth, progress);
        complete_odds(game, state, forecast.odds);
        return forecast;
    } catch (const BattleTooLarge& error) {
        const HouseRule* rule = rule_that_needs_the_graph(fought, state);
        throw BattleUnsolved(with_hint(error.first().message, rule != nullptr
                                                                  ? msg("hint.slow-retreats", {{"rule", rule->id}})
                                                                  : msg("hint.without-retreats")));
    }
}

Forecast valued(Forecast forecast, double worth) {
    const BySide<double>& loss = forecast.odds.expected_loss;
    const double gain = loss.defender + worth * forecast.odds[Outcome::Captured];
    // An even battle is worth 0, and not a rounding error.
    forecast.value = std::abs(gain - loss.attacker) < kTie * std::abs(gain) ? 0 : gain - loss.attacker;
    return forecast;
}

}  // namespace

Forecast forecast_battle(const Game& game, const State& state, const Tactics& tactics, const Progress& progress) {
    return valued(tactics.retreats ? with_retreats(game, state, tactics, progress)
                                   : Forecast{battle_odds(game, state, tactics.policy, progress)},
                  tactics.worth);
}

Forecast forecast_attack(const Game& game, const State& opened, const Tactics& tactics, const Progress& progress) {
    if (!game.has_triggers(Moment::Attack)) {
        return forecast_battle(game, opened, tactics, progress);
    }
    Journal journal;
    const State state = after_attack_triggers(game, opened, journal);
    Forecast forecast;
    if (state.battle) {
        forecast = forecast_battle(game, state, tactics, progress);
    } else {
        add_ending(forecast.odds, ending_in(game, journal), 1);
    }
    count_losses(game, opened, forecast.odds);
    return valued(std::move(forecast), tactics.worth);
}

}  // namespace dust
