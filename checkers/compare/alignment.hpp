#pragma once

#include "dsl/model/scenario.hpp"

namespace dust {

// `b` with its units and actions numbered as in `a`, so that one action means the same under both. What `b` lacks
// stands in it idle: a unit has no supply, and an action has no phase.
SharedRules aligned_with(const Ruleset& a, const Ruleset& b);

// Takes out of a position under `a` the counters and used actions that `b` lacks.
void keep_what_both_have(Position& position, const Ruleset& a, const Ruleset& b);

// Whether a scenario under `a` could state an action that was drawn under a ruleset aligned with it.
bool can_be_stated_under(const Ruleset& a, const Action& action);

}  // namespace dust
