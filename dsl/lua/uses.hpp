#pragma once

#include <vector>

#include "dsl/lua/inference.hpp"
#include "dsl/lua/lint.hpp"

namespace dust {

// Calls, indices, fields and assignments that Lua would refuse too, but only in a state where they are reached.
std::vector<Lint> wrong_uses(const Tree& tree, const std::vector<Inferred>& known, const Ruleset* rules,
                             const Game* game);

}  // namespace dust
