#pragma once

#include <set>
#include <string_view>

#include "engine/interpreter.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// What an expression or a `do` may depend on, with the functions that it names. When in doubt, everything.
Reads reads_of(const Ruleset& rules, const Expression& expression);

// The effects that a `do` may call, by name, with "counter" if it may assign one.
std::set<std::string_view> effects_of(const Expression& script);

}  // namespace dust
