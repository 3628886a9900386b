#pragma once

#include "dsl/model/ruleset_origin.hpp"
#include "dsl/model/scenario.hpp"
#include "dsl/values/fields.hpp"

namespace dust {

// The keys of a ruleset document.
Fields ruleset_fields(const Node& node, Problems& problems);

// Lays what a layer states over `rules`, but for `extends`, `map` and `players`, which may name other files.
// Throws only if it cannot tell what the units are. Other errors go to `problems`, and leave the ruleset incomplete.
void apply_layer(const RulesetLayer& layer, Ruleset& rules, RulesetOrigin& origin, Problems& problems);

}  // namespace dust
