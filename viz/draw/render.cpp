#include "viz/draw/render.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "viz/draw/graphviz.hpp"
#include "viz/draw/picture.hpp"
#include "viz/draw/tool.hpp"

namespace dust {
namespace {

// Graphviz cannot put a picture under a background, so it draws a rectangle, which the picture then replaces.
void insert_picture(std::string& svg, const std::string& uri) {
    constexpr std::string_view kPoints = "points=\"";
    const std::size_t start = svg.find(
        fmt::format(R"(<polygon fill="{}" stroke="{}")", hex(*kPicturePaint.fill), hex(*kPicturePaint.stroke)));
    const std::size_t end = svg.find("/>", start);
    if (end == std::string::npos) {
        throw std::logic_error("Graphviz left no place for the picture");
    }
    const std::size_t first = svg.find(kPoints, start) + kPoints.size();
    std::istringstream numbers(svg.substr(first, end - first));
    numbers.imbue(std::locale::classic());
    Polyline corners(4);
    for (char comma = 0; Vec & corner : corners) {
        numbers >> corner.x >> comma >> corner.y;
    }
    const Box box = bounds_of(corners);
    svg.replace(start, end - start,
                fmt::format(R"(<image x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" )"
                            R"(preserveAspectRatio="none" xlink:href="{}")",
                            box.low.x, box.low.y, box.size().x, box.size().y, uri));
}

}  // namespace

std::string render_figure(const Figure& figure, FigureType type, int pixels) {
    const std::vector<Shape>& shapes = figure.canvas.shapes;
    if (!figure.graph.empty() && (type == FigureType::Dot || shapes.empty())) {
        return render(figure.graph, type, pixels);
    }
    if (std::none_of(shapes.begin(), shapes.end(), [](const Shape& shape) { return shape.picture != nullptr; })) {
        return render(to_dot(figure), type, pixels);
    }
    std::string svg = render(to_dot(figure), FigureType::Svg);
    for (const Shape& shape : shapes) {
        if (shape.picture) {
            insert_picture(svg, *shape.picture);
        }
    }
    if (type == FigureType::Svg) {
        return svg;
    }
    std::vector<std::string> command{"rsvg-convert", "--unlimited", fmt::format("--format={}", word(type))};
    if (const Vec size = figure.canvas.size; type == FigureType::Png) {
        const double density = pixels_per_point(size, pixels > 0 ? pixels / size.x : kPrintPixelsPerPoint);
        command.insert(command.end(), {"--background-color=white", fmt::format("--width={:.0f}", size.x * density)});
    }
    return run_tool(std::move(command), "librsvg2-bin", svg);
}

}  // namespace dust
