#pragma once

#include "engine/interpreter.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// What an expression's value may depend on. When in doubt, everything.
Reads reads_of(const Ruleset& rules, const Expression& expression);

}  // namespace dust
