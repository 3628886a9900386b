#pragma once

#include "app/requests/simulate.hpp"

namespace dust {

// A table of the figures, with a column for each ruleset.
void print_simulation(const SimulateReport& report);

}  // namespace dust
