#pragma once

#include "engine/map.hpp"
#include "viz/draw/geometry.hpp"

namespace dust {

// A place for every area, at any scale. The map's own positions are kept, and Graphviz finds the others.
std::vector<Vec> seed_positions(const Map& map);

// Each once, with the lower area first.
std::vector<std::pair<AreaId, AreaId>> links_of(const Map& map);

// The number of links from `from` to each area, or -1 where there is no way.
std::vector<int> hops_from(const Map& map, AreaId from);

}  // namespace dust
