#pragma once

#include "viz/diagrams/diagram.hpp"
#include "viz/draw/dot.hpp"

namespace dust {

// A diagram whose shape is known in advance, with each box in its berth.
Figure draw_chart(const Diagram& diagram, Theme theme);

// Any other, for Graphviz to arrange in layers. If it is large, the ways in which a state can end stand at the foot of
// its box instead of being arrows.
std::string layered_dot(const Diagram& diagram, Theme theme);

}  // namespace dust
