#pragma once

#include "checkers/odds/matchup.hpp"
#include "viz/diagrams/diagram.hpp"

namespace dust {

// The states of one battle, with the exact chance of each transition and of each outcome. Beyond a handful of states,
// and unless `every_roll`, a run of misses and the roll that ends it are one transition.
// Throws InputError if there are too many states to draw.
Diagram chance_diagram(const SharedRules& rules, const Matchup& matchup, Language language, bool every_roll = false);

}  // namespace dust
