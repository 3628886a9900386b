#pragma once

#include "viz/map/layout.hpp"
#include "viz/map/moment.hpp"
#include "viz/map/pieces.hpp"

namespace dust {

// What a step adds to the map.
struct Overlay {
    Canvas below;  // the cards: arrows and halos
    Canvas above;  // badges and crosses
};

// `cards` has the box of each area's card in the position shown.
Overlay draw_overlay(const Pieces& pieces, const MapLayout& layout, const std::vector<Box>& cards,
                     const Moment& moment);

}  // namespace dust
