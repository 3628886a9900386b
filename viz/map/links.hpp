#pragma once

#include <utility>
#include <vector>

#include "engine/map.hpp"

namespace dust {

// Each once, with the lower area first.
std::vector<std::pair<AreaId, AreaId>> links_of(const Map& map);

// The number of links from `from` to each area, or -1 where there is no way.
std::vector<int> hops_from(const Map& map, AreaId from);

}  // namespace dust
