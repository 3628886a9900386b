#pragma once

#include <string_view>

#include "engine/house.hpp"

namespace dust {

// Whether an expression's value may depend on a field of a variable, such as `battle.misses`. When in doubt, it may.
bool may_read(const Expression& expression, std::string_view variable, std::string_view field);

}  // namespace dust
