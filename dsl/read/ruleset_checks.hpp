#pragma once

#include "dsl/source/problems.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// What a later layer could still have put right: clashes, limits and the names in expressions.
void check_finished(const Ruleset& rules, Problems& problems);

}  // namespace dust
