#pragma once

#include "viz/draw/canvas.hpp"
#include "viz/draw/player_style.hpp"

// The small signs of the figures. They are polygons, so they need no image file and no symbol font.
namespace dust {

Canvas capital_mark(const Palette& palette, bool live);
Canvas vk_mark(const Palette& palette);
Canvas centre_mark(Rgb ink);
Canvas die_mark(const Palette& palette, bool hit);

Canvas cross_mark(Rgb ink, double size);
Canvas owner_mark(const PlayerStyle& style);
Canvas group_mark(const Palette& palette, const std::string& letter);
// The number by which a caption lists a house rule.
Canvas rule_tag(const Palette& palette, int number);
// Where a link leaves one side of the map, to come back at the other.
Canvas wrap_tag(const Palette& palette, int number);

}  // namespace dust
