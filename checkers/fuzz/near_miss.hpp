#pragma once

#include "checkers/random.hpp"
#include "engine/engine.hpp"

namespace dust {

// An action that differs from a legal one in one detail, or one that belongs elsewhere. Most are illegal, and all
// can be written as a step.
Action near_miss(const Game& game, const State& state, Action legal_action, Random& random);

// Whether `legal` offers the action. It asks only about the action's own kind and origin.
bool is_offered(const Game& game, const State& state, const Action& action, Options& buffer);

}  // namespace dust
