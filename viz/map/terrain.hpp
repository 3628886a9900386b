#pragma once

#include "viz/draw/canvas.hpp"
#include "viz/draw/palette.hpp"
#include "viz/map/layout.hpp"

namespace dust {

// What is under the cards: the map's own image or outlines, or else invented coasts, and then the links.
struct Backdrop {
    Canvas canvas;
    bool has_terrain = true;                                 // land and sea have the palette's colours
    std::vector<std::pair<std::size_t, AreaId>> outlines{};  // the shapes that take their owner's tint
};

Backdrop draw_backdrop(const Map& map, const MapLayout& layout, Theme theme);

// Solid between two land areas, and dashed where there is sea at either end.
Paint link_paint(const Palette& palette, bool by_land);

}  // namespace dust
