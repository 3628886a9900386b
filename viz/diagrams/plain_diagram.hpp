#pragma once

#include "viz/diagrams/diagram.hpp"

namespace dust {

// An ordinary graph, for people who edit DOT: a node for each state, an edge for each transition, and plain labels.
std::string plain_diagram(const Diagram& diagram, Theme theme);

}  // namespace dust
