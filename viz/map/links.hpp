#pragma once

#include <utility>
#include <vector>

#include "engine/map.hpp"

namespace dust {

// Each once, with the lower area first.
std::vector<std::pair<AreaId, AreaId>> links_of(const Map& map);

}  // namespace dust
