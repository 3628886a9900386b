#pragma once

#include "dsl/yaml/tree.hpp"
#include "engine/map.hpp"

namespace dust {

Map read_map(const Node& node);

}  // namespace dust
