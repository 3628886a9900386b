#pragma once

#include "checkers/random.hpp"
#include "tests/properties/ledger.hpp"

namespace dust {

// An action that is likely to be allowed, chosen from the ledger alone: the engine's `legal` has no say in it.
Action likely_action(const Ledger& ledger, Random& random);

}  // namespace dust
