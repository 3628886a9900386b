#pragma once

#include <utility>
#include <vector>

#include "engine/map.hpp"

namespace dust {

using LinkList = std::vector<std::pair<AreaId, AreaId>>;

// Each once, with the lower area first.
LinkList links_of(const Map& map);

}  // namespace dust
