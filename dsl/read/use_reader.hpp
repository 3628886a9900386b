#pragma once

#include "dsl/source/problems.hpp"
#include "dsl/values/vocabulary.hpp"

namespace dust {

Rule read_action_name(const Node& node, const Ruleset& rules);

// `NAME`, `{NAME: {FIELD: VALUE}}` or `{NAME: random}`.
void read_use(const Node& node, const Names& names, Use& use, bool& random, Problems& problems);

}  // namespace dust
