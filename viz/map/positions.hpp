#pragma once

#include "engine/map.hpp"
#include "viz/draw/geometry.hpp"

namespace dust {

// A place for every area, at any scale. The map's own positions are kept, and Graphviz finds the others.
std::vector<Vec> area_positions(const Map& map);

}  // namespace dust
