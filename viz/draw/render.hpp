#pragma once

#include "viz/draw/dot.hpp"
#include "viz/look.hpp"

namespace dust {

// The bytes of the file. A PNG is `pixels` wide, or with 0 as wide as suits print.
std::string render_figure(const Figure& figure, FigureType type, int pixels = 0);

}  // namespace dust
