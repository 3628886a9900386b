#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dust {

// The conditions without which a claim, or one of its `and`ed parts, says nothing: A, for `not A or B` and for
// `not (A and B)`. Each is code, whose value counts as true or false in Lua's way.
std::vector<std::string> premises_of(std::string_view claim);

}  // namespace dust
