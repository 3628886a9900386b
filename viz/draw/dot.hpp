#pragma once

#include "viz/draw/canvas.hpp"

namespace dust {

// As Pango reads it, and as CSS does. Graphviz would swap a plain "Helvetica" for a wider font.
inline constexpr std::string_view kFontFamily = "Arial,Liberation Sans,Helvetica,sans-serif";

// A finished drawing, with the graph that it shows. The graph's nodes are the texts that name one.
struct Figure {
    std::string title{};
    Canvas canvas{};
    std::vector<std::pair<std::string, std::string>> links{};
    bool directed = false;
    // Ordinary DOT, for a figure that has no canvas, or whose canvas has a picture, which no background can hold.
    std::string graph{};
};

// Shapes go in the graph's background, and texts are nodes pinned above it.
std::string to_dot(const Figure& figure);

// A DOT string, quotes included, that Graphviz shows as exactly this text.
std::string dot_string(std::string_view text);
std::string dot_lines(const std::vector<std::string>& lines);

}  // namespace dust
