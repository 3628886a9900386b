#include "viz/draw/graphviz.hpp"
#include "words/replace.hpp"

namespace dust {

// Graphviz copies Pango's font names into CSS, dashes lines unlike in PDF, and uses a colour that SVG 1.1 lacks.
// Users' text cannot match, since its quotes are escaped.
std::string portable_svg(std::string svg) {
    svg = with_all_replaced(svg, R"(, Bold" )", R"(" font-weight="bold" )");
    svg = with_all_replaced(svg, R"(, Italic" )", R"(" font-style="italic" )");
    svg = with_all_replaced(svg, R"(dasharray="5,2")", R"(dasharray="6,6")");
    return with_all_replaced(svg, R"(="transparent")", R"(="none")");
}

double pixels_per_point(Vec points, double wanted) {
    constexpr double kMostPixels = 40e6;
    constexpr double kLongestSide = 20'000;
    return std::min(
        {wanted, std::sqrt(kMostPixels / (points.x * points.y)), kLongestSide / std::max(points.x, points.y)});
}

}  // namespace dust
