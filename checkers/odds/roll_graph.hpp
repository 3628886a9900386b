#pragma once

#include "checkers/odds/battle_state.hpp"
#include "engine/action.hpp"

namespace dust {

// One way to choose the casualties of a roll, or what to retreat. Those with the same choice by the attacker stand
// together.
struct RollChoice {
    int to = 0;
    int attackers_pick = 0;
    Retreat retreat{};  // it has a destination only where that could matter
};

struct RollBranch {
    BySide<int> hits{};
    double p = 0;
    std::vector<RollChoice> choices{};  // the policy's own first; only `optimal` has more than one
    Side retreating = Side::Both;       // if it is one side, this is no roll but its choice to stay, or else to retreat
};

struct RollNode {
    BattleState battle;
    std::vector<RollBranch> branches{};  // a roll with no hit, if it can happen, is the first
};

// Whether sides may retreat, and whether the units that have are part of a state.
enum class Retreats : std::uint8_t { None, Forgotten, Followed };

struct RollGraph {
    std::vector<RollNode> nodes;  // the first is the start
    Retreats retreats = Retreats::None;
    std::vector<BySide<Units>> retreated{BySide<Units>{}};  // by a state's number for them

    BySide<Units> survivors(const BattleState& battle) const {
        const BySide<Units>& away = retreated[battle.retreated];
        return {battle.units.attacker + away.attacker, battle.units.defender + away.defender};
    }
};

// The choice of the attacker whose worst answer is best, by the value of each choice. Ties go to the earlier.
template <std::invocable<RollChoice> Value>
std::size_t best_choice(const RollBranch& branch, const Value& value_of) {
    const std::vector<RollChoice>& choices = branch.choices;
    const auto value = [&](std::size_t choice) { return value_of(choices[choice]); };
    std::optional<std::size_t> best;
    for (std::size_t next = 0; next < choices.size();) {
        std::size_t worst = next;
        for (; next < choices.size() && choices[next].attackers_pick == choices[worst].attackers_pick; ++next) {
            worst = value(next) < value(worst) - kTie ? next : worst;
        }
        best = !best || value(worst) > value(*best) + kTie ? worst : *best;
    }
    return best.value_or(0);
}

// The same by the chance of a capture from each node.
inline std::size_t best_choice(const RollBranch& branch, const std::vector<double>& captures) {
    return best_choice(branch, [&](const RollChoice& choice) { return captures[choice.to]; });
}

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
// With `retreats`, the attacker and then the defender choose theirs before each roll.
RollGraph roll_graph(const Game& game, const State& state, Policy policy, int horizon, int most_states,
                     const Progress& progress, Retreats retreats = Retreats::None);

}  // namespace dust
