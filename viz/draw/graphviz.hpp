#pragma once

#include <map>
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

inline constexpr double kPrintPixelsPerPoint = 2.5;
// The pixels for each point of a PNG of that size, within the limits.
double pixels_per_point(Vec points, double wanted);

// The SVG that Graphviz writes, as every reader can show it.
std::string portable_svg(std::string svg);

// What a Graphviz file says. Attributes that are empty or HTML are left out.
struct StatedGraph {
    using Attributes = std::map<std::string, std::string>;

    struct Node {
        std::string name;
        Attributes attributes;
        std::vector<std::string> clusters{};
    };

    struct Edge {
        std::string tail;
        std::string head;
        Attributes attributes;
    };

    std::string name{};
    bool directed = false;
    std::vector<Node> nodes{};
    std::vector<Edge> edges{};
    int later_graphs = 0;
    std::string complaint{};  // in Graphviz's words, if it could not be read
};

StatedGraph read_graph(const std::string& dot);

}  // namespace dust
