#pragma once

#include "dsl/expectation.hpp"
#include "dsl/read/vocabulary.hpp"

namespace dust {

Expectation read_expectation(const Document& document, const Node& node, const Names& names);

}  // namespace dust
