#include "checkers/odds/odds.hpp"

#include <fmt/format.h>

#include <cfenv>

#include "checkers/odds/chain.hpp"
#include "checkers/odds/grid.hpp"

namespace dust {

BattleTooLarge::BattleTooLarge(double limit, const Message& of_what)
    : InputError("", msg("limit.battle", {{"limit", Grouped{static_cast<std::int64_t>(limit)}}, {"what", of_what}})) {}

Odds battle_odds(const Game& game, const State& state, Policy policy, const Progress& progress) {
    std::feclearexcept(FE_UNDERFLOW);
    return fits_grid(game, state, policy) ? grid_odds(game, state, policy, progress)
                                          : battle_chain(game, state, policy, kMostChainStates, progress).odds;
}

Odds battle_odds(const SharedRules& rules, const Matchup& matchup, Policy policy) {
    const StagedBattle staged = stage(rules, matchup);
    return battle_odds(staged.game, staged.state, policy);
}

void complete_odds(const Game& game, const State& start, Odds& odds) {
    // A chance too small for a double is 0 here, and then nothing is known to be certain, but that a strike ends.
    const bool whole = std::fetestexcept(FE_UNDERFLOW) == 0;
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
            odds.expected_loss[side] += some.p * game.total(start.units_in_battle(side) - some.units, &UnitType::cost);
        }
        for (Survivors& some : merged) {
            some.p = settled_chance(some.p, merged.size() == 1 && whole);
        }
    }
}

}  // namespace dust
