#pragma once

#include "checkers/odds/battle_state.hpp"

namespace dust {

// One way to choose the casualties of a roll. Those with the same choice by the attacker stand together.
struct RollChoice {
    int to = 0;
    int attackers_pick = 0;
};

struct RollBranch {
    BySide<int> hits{};
    double p = 0;
    std::vector<RollChoice> choices{};  // the policy's own first; only `optimal` has more than one
};

struct RollNode {
    BattleState battle;
    std::vector<RollBranch> branches{};  // a roll with no hit, if it can happen, is the first
};

struct RollGraph {
    std::vector<RollNode> nodes;  // the first is the start
};

// The choice of the attacker whose worst answer is best, by the chance of a capture from each node. Ties go to the
// earlier.
std::size_t best_choice(const RollBranch& branch, const std::vector<double>& captures);

// With no ceasefire the count of misses has no end. If a rule reads it, it is followed to ever farther horizons, until
// the chance of passing one is negligible.
inline constexpr double kNegligible = 1e-13;

// `solve(horizon, followed)` gives nothing where it needs a farther horizon.
template <class Solve>
auto solve_to_horizon(const Ruleset& rules, bool reads_misses, const Solve& solve) {
    constexpr int kFirstHorizon = 32;
    constexpr int kLastHorizon = 4096;
    const bool unbounded = rules.ceasefire_rolls == 0;
    const bool followed = unbounded && reads_misses;
    for (int horizon = followed ? kFirstHorizon : unbounded ? 0 : kMaxCount;; horizon *= 2) {
        if (auto solved = solve(horizon, followed)) {
            return *std::move(solved);
        }
        if (horizon == kLastHorizon) {
            throw BattleTooLarge(kLastHorizon, msg("odds-limit.misses"));
        }
    }
}

// Every roll of the open battle, and every action that is due in it, played by the engine. A count of misses stops at
// `horizon`. A result that house rules forbid with any casualties is rolled again, as `random` does.
RollGraph roll_graph(const Game& game, const State& state, Policy policy, int horizon, int most_states,
                     const Progress& progress);

}  // namespace dust
