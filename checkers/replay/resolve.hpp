#pragma once

#include "checkers/random.hpp"
#include "dsl/scenario.hpp"

namespace dust {

// The action of a step that has one, with its defaults filled in and each `random` resolved.
// Chance is tried again where a house rule forbids what it gave.
Action resolve(const Game& game, const State& state, const Step& step, Random& random);

// The step that stands for an action in `state`: no `random`, and `by` only where the default differs.
Step step_for(const State& state, const Action& action);

// What `random` gives for each verb that takes it.
Action random_action(const Game& game, const State& state, Verb verb, Random& random);

}  // namespace dust
