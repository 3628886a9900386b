#pragma once

#include "checkers/random.hpp"
#include "engine/engine.hpp"

namespace dust {

// Adds some of what only a permit allows to `options`, which are those that need none. A permit widens moves and
// attacks to most of the map and then allows few of them, so only a sample is judged, the nearest targets above all.
void add_permitted_options(const Game& game, const State& state, Options& options, Random& random);

}  // namespace dust
