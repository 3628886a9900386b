#pragma once

#include "viz/map/layout.hpp"
#include "viz/map/legend_contents.hpp"
#include "viz/map/symbols.hpp"

namespace dust {

// The signs of the map, in rows no wider than `width`.
Canvas draw_key(const MapSymbols& symbols, const MapLayout& layout, const LegendContents& contents, double width);

// "12 VP". A count that has no entry "player-count.KEY" in the catalogues goes by its key: "oil: 3".
Message count_in_words(const StateField& field, Score count);

// The players, with their VP and each other count that the scenario ever has above 0, their counters, and who is out.
Canvas draw_players(const MapSymbols& symbols, const LegendContents& contents, const State& state, double width);

}  // namespace dust
