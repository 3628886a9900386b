#pragma once

#include "engine/area_set.hpp"
#include "viz/draw/geometry.hpp"

namespace dust {

struct Spread {
    std::vector<Box> boxes;
    double scale = 1;  // of the positions
};

// The scales to start from.
struct ScaleRange {
    double least = 0;
    double most = 1e300;
};

// A box of the given size at each position, with at least `gap` between any two that are shown. The positions are
// scaled until most boxes have room, and the rest are nudged, so that one crowded corner does not inflate the whole
// map.
Spread spread(const std::vector<Vec>& positions, const std::vector<Vec>& sizes, const AreaSet& shown, Vec gap,
              ScaleRange range);

}  // namespace dust
