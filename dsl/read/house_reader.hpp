#pragma once

#include "dsl/model/scenario.hpp"
#include "dsl/values/fields.hpp"

namespace dust {

// Applies a ruleset's `drop`, and then its `forbid`, `adjust` and `invariants`, to the house rules that it inherits.
void read_house_rules(const Document& document, const Fields& ruleset, bool shared, std::vector<HouseRule>& house,
                      Problems& problems);

// Checks the syntax and the variables. Names in strings are checked once there is a game to check them against.
Expression read_expression(const Document& document, const Node& node, bool shared);

}  // namespace dust
