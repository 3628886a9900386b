#pragma once

#include <functional>
#include <set>
#include <string>

#include "engine/ruleset.hpp"

namespace dust {

using Mentions = std::set<std::string, std::less<>>;

// The built-in names in an expression or a `do`, and in the functions that it names. A field of the battle is there as
// "battle.to", and "battle" stands for any of them.
Mentions mentions_of(const Ruleset& rules, const Expression& expression);

}  // namespace dust
