#pragma once

#include "engine/map.hpp"
#include "viz/draw/geometry.hpp"

namespace dust {

// A place for every area, at any scale. The map's own positions are kept, and Graphviz finds the others.
std::vector<Vec> area_positions(const Map& map);

// A large map with no positions may be a globe, and is then cut open so that it lies flat.
bool may_be_cut_open(const Map& map);

}  // namespace dust
