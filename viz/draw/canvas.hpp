#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "viz/draw/geometry.hpp"
#include "viz/draw/text_metrics.hpp"
#include "words/colours.hpp"

namespace dust {

struct Paint {
    std::optional<Rgb> fill{};
    std::optional<Rgb> stroke{};
    double width = 1;
    bool dashed = false;

    bool operator==(const Paint&) const = default;
};

struct Shape {
    // A curve has a start, then three points for each cubic piece. A disc has its centre, then a point on its rim.
    enum class Kind : std::uint8_t { Polygon, Line, Curve, Disc };

    Kind kind{};
    Polyline points;
    Paint paint;
    std::shared_ptr<const std::string> picture{};  // a data URI, which fills a rectangle in place of the paint
};

// One printable line. `at` is half way up its capital letters.
struct TextLine {
    std::string text;
    Vec at;
    Font font;
    Rgb ink;
    bool centred = false;
    std::string node{};  // the area that it names, if any
};

// A drawing, or a part of one, with its top left corner at the origin. Text lies above all shapes.
struct Canvas {
    Vec size{};
    std::vector<Shape> shapes{};
    std::vector<TextLine> texts{};

    void polygon(Polyline points, const Paint& paint);
    void line(Polyline points, const Paint& paint);
    void curve(Polyline points, const Paint& paint);
    void disc(Vec centre, double radius, const Paint& paint);
    void box(const Box& box, const Paint& paint, double radius = 0);
    // The two radii are those of the upper and of the lower corners.
    void box(const Box& box, const Paint& paint, double upper, double lower);
    void centred_text(std::string text, Vec at, Font font, Rgb ink);

    // Leaves `size` as it is.
    void place(Canvas part, Vec corner, double scale = 1);
    void place_centred(Canvas part, Vec centre, double scale = 1);
};

// Each of these makes a part that is just large enough. Parts of no size take no gap.
Canvas label(std::string_view text, Font font, Rgb ink);
Canvas paragraph(std::string_view text, Font font, Rgb ink, double width, int most_lines);
// A paragraph for each line of the text.
Canvas paragraphs(std::string_view text, Font font, Rgb ink, double width, int most_lines);
Canvas row(std::vector<Canvas> parts, double gap);
Canvas column(std::vector<Canvas> parts, double gap);
Canvas centred_column(std::vector<Canvas> parts);
// Rows, as many as it takes to keep within `width`.
Canvas flow(std::vector<Canvas> parts, double width, Vec gap);
Canvas framed(Canvas part, Vec padding, const Paint& paint, double radius);

// For writing a canvas out: "#rrggbb", and a number with at most one decimal.
std::string hex(Rgb colour);
void append_tenths(std::string& out, double value);

}  // namespace dust
