#pragma once

#include "checkers/simulate/simulate.hpp"

namespace dust {

// A row for each figure and a column for each ruleset. With two, a third column has the difference.
void print_simulation(const Simulation& simulation, const std::vector<std::string>& rulesets);

}  // namespace dust
