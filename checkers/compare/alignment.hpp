#pragma once

#include "dsl/model/scenario.hpp"

namespace dust {

// `b` with its units, counters and actions numbered as in `a`, so that one action or position means the same under
// both. What `b` lacks stands in it idle: a unit has no supply, a counter has no name, and an action has no phase.
SharedRules aligned_with(const Ruleset& a, const Ruleset& b);

// Whether both have the counter, or keep track of the action's use.
bool share_counter(const Ruleset& a, const Ruleset& aligned, int counter);
bool share_once(const Ruleset& a, const Ruleset& aligned, Rule action);

// Takes out of a position under `a` what could not be stated under the other.
void keep_what_both_have(Position& position, const Ruleset& a, const Ruleset& aligned);

// Whether a scenario under `a` could state an action that was drawn under a ruleset aligned with it.
bool can_be_stated_under(const Ruleset& a, const Action& action);

}  // namespace dust
