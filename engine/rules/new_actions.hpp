#pragma once

#include "engine/queries.hpp"

// The actions that a ruleset declares.
namespace dust {

// Whether `during` and `by` let the actor take it now. Chance is kNobody.
bool is_the_time_for(const NewAction& action, const State& state);
bool may_be_taken_by(const NewAction& action, const State& state, PlayerId actor);

// The due actions alone.
void offer_due(const Game& game, const State& state, Options& options);

}  // namespace dust
