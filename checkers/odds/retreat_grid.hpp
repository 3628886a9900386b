#pragma once

#include "checkers/odds/forecast.hpp"
#include "checkers/odds/grid.hpp"

// The fast path with retreats. The grid's armies are all that hits and retreats can leave, and each roll has stages
// before it, in which the sides decide. Units that have retreated are no part of a state.
namespace dust {

bool fits_retreat_grid(const Game& game, const State& state, Policy policy);
Forecast retreat_grid_forecast(const Game& game, const State& state, Policy policy, double worth,
                               const Progress& progress = {});

// A side's turn to retreat one more unit. Stage 0 is the roll itself.
struct RetreatStage {
    Side side = Side::Both;
    int used = 0;  // of the side's retreats before this roll, as far as the rules can tell
    int after_retreat = 0;
    int after_staying = 0;
};

// Best play in every state.
struct RetreatPlan {
    // What a side does. From `kFirstRetreat` on, a choice is one of its army's `after_retreat`.
    static constexpr std::uint8_t kMayNot = 0;
    static constexpr std::uint8_t kStays = 1;
    static constexpr std::uint8_t kFirstRetreat = 2;

    std::vector<RetreatStage> stages{RetreatStage{}};
    int first_stage = 0;  // after a roll
    int start_stage = 0;  // now, when some retreats may have been used
    double tie = 0;       // payoffs that are closer are equally good
    std::size_t defenders = 0;
    std::size_t entries = 0;
    std::size_t roll_states = 0;
    std::vector<double> payoffs{};
    std::vector<std::uint8_t> choices{};

    std::size_t number(ArmyPair pair) const { return pair.attacker * defenders + pair.defender; }
    // Into `payoffs`, for a hit that leaves this pair.
    std::size_t payoff_at(ArmyPair pair, int entry) const { return number(pair) * entries + entry; }
    std::size_t choice_at(ArmyPair pair, int roll_state, int stage) const {
        return (number(pair) * roll_states + roll_state) * (stages.size() - 1) + stage - 1;
    }
};

// Throws BattleTooLarge before any long work.
RetreatPlan plan_retreats(const Game& game, const State& state, Grid& grid, double worth, const Progress& progress);

}  // namespace dust
