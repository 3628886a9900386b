#pragma once

#include "engine/ruleset.hpp"
#include "viz/draw/canvas.hpp"
#include "viz/draw/palette.hpp"

// The small signs of the figures. They are polygons, so they need no image file and no symbol font.
namespace dust {

// A standard unit has its own. A house unit gets one that fits its abilities, and that no other unit of the ruleset
// has: where they run out, a letter tells two apart.
Canvas pictogram(const Ruleset& rules, UnitId unit, Rgb ink);

Canvas capital_mark(const Palette& palette, bool live);
Canvas vk_mark(const Palette& palette);
Canvas centre_mark(Rgb ink);
Canvas die_mark(const Palette& palette, bool hit);

Canvas cross_mark(Rgb ink, double size);
Canvas emblem(const Livery& livery);
// Where a link leaves one side of the map, to come back at the other.
Canvas wrap_tag(const Palette& palette, int number);

// A broad arrow along a path of at least two points.
Polyline arrow_outline(const Polyline& path, double width, int heads);

}  // namespace dust
