#pragma once

#include "checkers/explore/explore.hpp"
#include "dsl/model/scenario.hpp"

namespace dust {

// The first `steps` steps of `scenario`, from whose end the search began, and then its witness. Under `run`, what was
// found passes, with the expression as its final `that`, and a counterexample fails at its last step.
Scenario witness_scenario(const Scenario& scenario, int steps, const SearchOptions& options,
                          const SearchResult& result);

}  // namespace dust
