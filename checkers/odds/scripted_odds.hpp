#pragma once

#include "checkers/odds/odds.hpp"

namespace dust {

// For a battle whose rolls scripts bear on. Its state is the whole State, so armies can grow, and play can come back
// to where it was by any way. The game has no triggers that follow the battle.
Odds scripted_odds(const Game& game, const State& state, Policy policy, const Progress& progress);

}  // namespace dust
