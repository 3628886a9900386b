#pragma once

#include "dsl/model/scenario.hpp"
#include "dsl/source/problems.hpp"
#include "dsl/values/vocabulary.hpp"

namespace dust {

// Reads what follows a verb into `step`. The step is incomplete if this adds to `problems`.
void read_action(Verb verb, const Node& node, const Names& names, Step& step, Problems& problems);

}  // namespace dust
