#pragma once

#include "engine/ruleset.hpp"

namespace dust {

// Makes in `rules` the changes that turn `before` into `after`, as a mutant is made of its original. Those two have the
// same units, and `rules` has those and maybe more.
void carry_changes(const Ruleset& before, const Ruleset& after, Ruleset& rules);

}  // namespace dust
