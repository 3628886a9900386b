#pragma once

#include <optional>
#include "viz/map/layout.hpp"

namespace dust {

// Closed lines round the land areas and the links between them, clear of the seas, the largest first. Linked land is
// one mass, land that no links join is not, and no sea area is on land. Nothing, if the layout allows no such coasts.
std::optional<std::vector<Polyline>> coasts_of(const Map& map, const MapLayout& layout);

}  // namespace dust
