#pragma once

#include "engine/area_set.hpp"
#include "viz/draw/geometry.hpp"

namespace dust {

// A box of the given size at each position, with at least `gap` between any two that are shown. The positions are
// scaled until most boxes have room, and the rest are nudged, so that one crowded corner does not inflate the whole
// map.
std::vector<Box> spread(const std::vector<Vec>& positions, const std::vector<Vec>& sizes, const AreaSet& shown,
                        Vec gap);

}  // namespace dust
