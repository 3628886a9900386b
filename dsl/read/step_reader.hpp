#pragma once

#include "dsl/model/scenario.hpp"
#include "dsl/values/vocabulary.hpp"

namespace dust {

Step read_step(const Document& document, const Node& node, const Names& names);

}  // namespace dust
