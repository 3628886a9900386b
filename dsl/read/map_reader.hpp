#pragma once

#include "dsl/source/problems.hpp"
#include "dsl/yaml/tree.hpp"
#include "engine/map.hpp"

namespace dust {

// Throws only if it cannot tell what the areas are. Other errors go to `problems`, and leave the map incomplete.
// `shared` is whether it has a file of its own, as opposed to standing in a scenario.
Map read_map(const Node& node, bool shared, Problems& problems);

// A map that has a file of its own. Throws all its errors.
Map read_map(const Node& node);

}  // namespace dust
