#pragma once

#include "checkers/random.hpp"
#include "dsl/model/scenario.hpp"

namespace dust {

// The action of a step that has one, with its defaults filled in and each `random` resolved.
// A card is one that no house rule forbids, if there is any, and a forbidden roll is rolled again.
Action resolve(const Game& game, const State& state, const Step& step, Random& random);

// The step that stands for an action in `state`: no `random`, and `by` only where the default differs.
Step step_for(const Game& game, const State& state, const Action& action);

// The step with what `random` gave, in `action`, written out. Its defaults stay defaults.
Step with_chance_held(Step step, const Action& action);

// Of a side of the open battle, with its rerolls.
int random_hits(const Game& game, const State& state, Side side, Random& random);

// What `random` gives for each verb that takes it.
Action random_action(const Game& game, const State& state, Verb verb, Random& random);

// How many times `random` counts a filling: once for each copy of its cards of the pile.
std::size_t copies_drawn(const Game& game, const State& state, const Use& use);

}  // namespace dust
