#pragma once

#include "engine/engine.hpp"

// score.*
namespace dust {

// Settles supremacies, awards VP and names any winners. Returns whether the game is over.
bool score_round(const Game& game, State& state, Events& events);

}  // namespace dust
