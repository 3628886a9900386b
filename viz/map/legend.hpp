#pragma once

#include "viz/map/layout.hpp"
#include "viz/map/legend_contents.hpp"
#include "viz/map/symbols.hpp"

namespace dust {

// The signs of the map, in rows no wider than `width`.
Canvas draw_key(const MapSymbols& symbols, const MapLayout& layout, const LegendContents& contents, double width);

// The players, with their VP if the scenario has any.
Canvas draw_players(const MapSymbols& symbols, const LegendContents& contents, const State& state, double width);

}  // namespace dust
