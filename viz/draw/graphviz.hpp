#pragma once

#include <string>
#include <vector>

#include "viz/draw/geometry.hpp"
#include "viz/look.hpp"

// All use of the Graphviz library. It is not thread-safe, so calls take turns.
// They throw InputError if Graphviz lacks a plugin, which the user can install. Any other failure is ours.
namespace dust {

// The bytes of the file. A PNG is `pixels` wide, or with 0 as wide as suits print.
std::string render(const std::string& dot, FigureType type, int pixels = 0);

// Where the graph's layout puts its nodes, in the order in which they were declared, with y up.
std::vector<Vec> node_positions(const std::string& dot);

}  // namespace dust
