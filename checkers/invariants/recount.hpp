#pragma once

#include "checkers/invariants/transition.hpp"

// What the rules give, worked out a second time and from the board alone.
namespace dust::inv {

struct Recount {
    std::array<int, kSupremacies.size()> contests{};  // land areas, sea areas and centres
    int deposits = 0;
    int live_capitals = 0;
    int dead_capitals = 0;
};

Recount recount(const Game& game, const State& state, PlayerId player);

// `base` with the house rules' adjustments.
std::int64_t with_house_rules(const Game& game, Adjusted value, std::int64_t base, const ExpressionContext& context);

// The points, moves or attacks of the player whose phase has just begun in `state`.
std::int64_t allowance_due(const Game& game, const State& state);

struct Scored {
    std::array<PlayerId, kSupremacies.size()> supremacy{};
    PerPlayer<Score> vp{};
};

// What scoring the board of `state` comes to.
Scored scoring_due(const Game& game, const State& state);

}  // namespace dust::inv
