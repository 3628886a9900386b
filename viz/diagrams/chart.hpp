#pragma once

#include "viz/diagrams/diagram.hpp"
#include "viz/draw/dot.hpp"

namespace dust {

// A diagram whose states have places, with its title and its notes.
Figure draw_chart(const Diagram& diagram, Theme theme);

}  // namespace dust
