#pragma once

#include "viz/map/layout.hpp"

namespace dust {

// Closed lines round the land areas and the links between them, clear of the seas.
std::vector<Polyline> coasts_of(const Map& map, const MapLayout& layout);

}  // namespace dust
