#pragma once

#include "dsl/model/scenario.hpp"

namespace dust {

// Whether its numbers are within the limits of a file.
bool can_be_written(const Position& position);

// A scenario that ends where this one is after `steps` steps, which must pass, and that starts as late as it can. A
// `given` cannot say all of a state, such as an open battle, so the steps since the last one that it can say are kept.
// Only the outcome of an earlier battle is forgotten.
Scenario restarted(const Scenario& scenario, int steps);

}  // namespace dust
