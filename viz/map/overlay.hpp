#pragma once

#include "viz/map/layout.hpp"
#include "viz/map/subject.hpp"
#include "viz/map/symbols.hpp"

namespace dust {

// What a step adds to the map.
struct Overlay {
    Canvas below;  // the cards: arrows and rings
    Canvas above;  // badges and crosses
};

// `cards` has the box of each area's card in the position shown.
Overlay draw_overlay(const MapSymbols& symbols, const MapLayout& layout, const std::vector<Box>& cards,
                     const FigureSubject& subject);

}  // namespace dust
