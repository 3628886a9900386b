#pragma once

#include "viz/draw/canvas.hpp"
#include "viz/draw/palette.hpp"
#include "viz/map/layout.hpp"

namespace dust {

// What never changes: the sea, one outline for each land mass, and the links. Coasts show terrain only, and it is
// the links that show what is adjacent.
Canvas draw_terrain(const Map& map, const MapLayout& layout, const Palette& palette);

// Solid between two land areas, and dashed where there is sea at either end.
Paint link_paint(const Palette& palette, bool by_land);

}  // namespace dust
