#pragma once

#include "engine/engine.hpp"

// score.*
namespace dust {

// Settles supremacies and awards VP.
void score_round(const Game& game, State& state, Events& events);
// Returns whether there are any.
bool declare_any_winners(const Game& game, State& state, Events& events);

}  // namespace dust
