#pragma once

#include "viz/diagrams/diagram.hpp"

namespace dust {

// A diagram for Graphviz to arrange in layers. If it is large, the ways in which a state can end stand at the foot of
// its box instead of being arrows.
std::string layered_dot(const Diagram& diagram, Theme theme);

}  // namespace dust
