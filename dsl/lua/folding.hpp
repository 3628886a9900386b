#pragma once

#include <string_view>

#include "dsl/lua/expression.hpp"

namespace dust {

// YAML folds an expression's lines into one, and takes its quotes off. These look back at how it was written.

// Where a part of the code stands in its file, or else where the whole expression does.
Place place_of_part(const Expression& expression, std::string_view part);

// The first `--` comment that has swallowed a later line of the file. Empty if there is none.
std::string_view folded_comment(const Expression& expression);
Message folded_comment_in_words();

// For one line that was folded before it reached us: its comment, if that ends in `and` or `or` and a condition.
std::string_view comment_with_code(std::string_view code);

}  // namespace dust
