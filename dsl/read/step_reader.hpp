#pragma once

#include "dsl/read/vocabulary.hpp"
#include "dsl/scenario.hpp"

namespace dust {

Step read_step(const Document& document, const Node& node, const Names& names);

}  // namespace dust
