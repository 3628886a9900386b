#pragma once

#include "dsl/model/expectation.hpp"
#include "dsl/values/vocabulary.hpp"

namespace dust {

Expectation read_expectation(const Document& document, const Node& node, const Names& names);

}  // namespace dust
