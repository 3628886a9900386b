#include "checkers/odds/odds.hpp"

#include <fmt/format.h>

#include "checkers/odds/chain.hpp"
#include "checkers/odds/forecast.hpp"
#include "checkers/odds/grid.hpp"
#include "checkers/odds/scripted_odds.hpp"
#include "checkers/odds/scripts.hpp"
#include "checkers/odds/underflow.hpp"

namespace dust {

void count_losses(const Game& game, const State& start, Odds& odds) {
    odds.expected_loss = {};
    for (const Side side : kSides) {
        for (const Survivors& some : odds.survivors[side]) {
            odds.expected_loss[side] += some.p * game.total(start.units_in_battle(side) - some.units, &UnitType::cost);
        }
    }
}

BattleTooLarge::BattleTooLarge(double limit, const Message& of_what)
    : BattleUnsolved(msg("limit.battle", {{"limit", Grouped{static_cast<std::int64_t>(limit)}}, {"what", of_what}})) {}

Odds battle_odds(const Game& game, const State& state, std::optional<Policy> policy, const Progress& progress) {
    const std::optional<Game> cut_short = ending_with_the_battle(game);
    const Game& fought = cut_short ? *cut_short : game;
    const Policy chosen = policy.value_or(default_policy(game.rules()));
    watch_for_underflow();
    return scripts_bear_on_rolls(game)        ? scripted_odds(fought, state, chosen, progress)
           : fits_grid(fought, state, chosen) ? grid_odds(fought, state, chosen, progress)
                                              : battle_chain(fought, state, chosen, kMostChainStates, progress).odds;
}

Odds attack_odds(const Game& game, const State& opened, std::optional<Policy> policy, const Progress& progress) {
    return forecast_attack(game, opened, {policy}, progress).odds;
}

Odds battle_odds(const SharedRules& rules, const Matchup& matchup, std::optional<Policy> policy) {
    const StagedBattle staged = stage(rules, matchup);
    return attack_odds(staged.game, staged.state, policy);
}

void complete_odds(const Game& game, const State& start, Odds& odds) {
    // A chance too small for a double is 0 here, and then nothing is known to be certain, but that a strike ends.
    const bool whole = !may_have_underflowed();
    const auto endings = std::count_if(odds.outcomes.begin(), odds.outcomes.end(), [](double p) { return p > 0; });
    for (double& p : odds.outcomes) {
        p = settled_chance(p, p > 0 && endings == 1 && (whole || is_strike(start.battle->kind)));
    }
    for (const Side side : kSides) {
        std::vector<Survivors> all = std::move(odds.survivors[side]);
        std::stable_sort(all.begin(), all.end(),
                         [](const Survivors& one, const Survivors& other) { return larger(one.units, other.units); });
        std::vector<Survivors>& merged = odds.survivors[side] = {};
        for (const Survivors& some : all) {
            if (!merged.empty() && merged.back().units == some.units) {
                merged.back().p += some.p;
            } else if (some.p > 0) {
                merged.push_back(some);
            }
        }
        for (Survivors& some : merged) {
            some.p = settled_chance(some.p, merged.size() == 1 && whole);
        }
    }
    count_losses(game, start, odds);
}

}  // namespace dust
