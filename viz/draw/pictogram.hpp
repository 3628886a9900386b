#pragma once

#include "engine/ruleset.hpp"
#include "viz/draw/canvas.hpp"

namespace dust {

// A standard unit has its own. A house unit gets one that fits its abilities, and that no other unit of the ruleset
// has: where they run out, a letter tells two apart.
Canvas pictogram(const Ruleset& rules, UnitId unit, Rgb ink);

}  // namespace dust
