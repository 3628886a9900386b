#pragma once

#include <cstdint>

#include "viz/draw/canvas.hpp"
#include "viz/draw/player_style.hpp"

namespace dust {

enum class ArrowKind : std::uint8_t { Move, Flight, Attack, Retreat };

// One stretch of an arrow. An attack has two heads, and a retreat is striped.
void draw_arrow(Canvas& canvas, const Polyline& path, ArrowKind kind, const PlayerStyle& style, double width,
                bool last);

// The same path, with a point at every stride.
Polyline finely(const Polyline& path, double stride);
// A dozen points are enough to draw it.
Polyline coarsely(const Polyline& path, bool straight);

}  // namespace dust
