#pragma once

#include "checkers/odds/odds.hpp"

namespace dust {

// "44.2%". A chance that is neither 0 nor 1 never looks as if it were.
std::string percent(double p);

// Who fights whom where, and who rolls next.
void print_battle(const Game& game, const State& state, Policy policy);

// The outcomes, the losses, and the spread of each side's survivors as bars.
void print_odds(const Game& game, const Odds& odds);

}  // namespace dust
