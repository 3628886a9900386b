#pragma once

#include <cstdint>

#include "viz/draw/canvas.hpp"
#include "viz/draw/player_style.hpp"

namespace dust {

enum class ArrowKind : std::uint8_t { Move, Flight, Attack, Retreat, Bombard, House };

constexpr bool is_hostile(ArrowKind kind) {
    return kind == ArrowKind::Attack || kind == ArrowKind::Bombard;
}
// These follow no link.
constexpr bool is_bowed(ArrowKind kind) {
    return kind == ArrowKind::Flight || kind == ArrowKind::Bombard || kind == ArrowKind::House;
}

// One stretch of an arrow. An attack has two heads, and a retreat is striped. A bombardment is both, and any other
// arrow of a house rule is thin and hollow.
void draw_arrow(Canvas& canvas, const Polyline& path, ArrowKind kind, const PlayerStyle& style, double width,
                bool last);

// The same path, with a point at every stride.
Polyline finely(const Polyline& path, double stride);
// A dozen points are enough to draw it.
Polyline coarsely(const Polyline& path, bool straight);

}  // namespace dust
