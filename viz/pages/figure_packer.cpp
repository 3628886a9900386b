#include "viz/pages/figure_packer.hpp"

#include <fmt/format.h>

#include <utility>

#include "viz/pages/page.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// With its first point at the origin.
std::string svg_element(const Shape& shape) {
    if (shape.picture) {
        const Vec size = bounds_of(shape.points).size();
        return fmt::format("<image width='{:.1f}' height='{:.1f}' preserveAspectRatio='none' href='{}'/>", size.x,
                           size.y, *shape.picture);
    }
    std::string element;
    if (shape.kind == Shape::Kind::Disc) {
        element = "<circle r='";
        append_tenths(element, shape.points[1].x - shape.points[0].x);
    } else {
        element = shape.kind == Shape::Kind::Curve ? "<path d='M0 0C" : "<path d='M0 0L";
        for (std::size_t i = 1; i < shape.points.size(); ++i) {
            // The nudge keeps a value half way between two tenths from rounding differently in different places.
            const Vec offset = shape.points[i] - shape.points[0] + Vec{1e-6, 1e-6};
            append_tenths(element, offset.x);
            element += ' ';
            append_tenths(element, offset.y);
            element += ' ';
        }
        element += shape.kind == Shape::Kind::Line ? "" : "Z";
    }
    const Paint& paint = shape.paint;
    element += "' fill='" + (paint.fill ? hex(*paint.fill) : "none") + '\'';
    if (paint.stroke) {
        element += fmt::format(" stroke='{}' stroke-width='{:.1f}'{}", hex(*paint.stroke), paint.width,
                               paint.dashed ? " stroke-dasharray='3'" : "");
    }
    return element + "/>";
}

std::string svg_element(const TextLine& text) {
    constexpr std::array kFaces{"", " font-weight='bold'", " font-style='italic'"};
    return fmt::format("<text y='.35em' font-size='{:.1f}' fill='{}'{}{}>{}</text>", text.font.size, hex(text.ink),
                       kFaces[static_cast<int>(text.font.face)], text.centred ? " text-anchor='middle'" : "",
                       xml_escaped(text.text));
}

}  // namespace

int FigurePacker::place(const std::string& element, Vec at) {
    const auto [known, is_new] = element_numbers_.try_emplace(element, std::ssize(element_numbers_));
    if (is_new) {
        elements_ += (elements_.empty() ? "" : ",\n") + script_string(element);
    }
    std::string entry = std::to_string(known->second) + ',';
    append_tenths(entry, at.x);
    entry += ',';
    append_tenths(entry, at.y);
    const auto [placed, is_first] = place_numbers_.try_emplace(entry, std::ssize(place_numbers_));
    if (is_first) {
        places_ += (places_.empty() ? "" : ",") + entry;
    }
    return placed->second;
}

std::string FigurePacker::add(const Canvas& canvas) {
    std::vector<int> numbers;
    numbers.reserve(canvas.shapes.size() + canvas.texts.size());
    for (const Shape& shape : canvas.shapes) {
        numbers.push_back(place(svg_element(shape), shape.points.front()));
    }
    for (const TextLine& text : canvas.texts) {
        numbers.push_back(place(svg_element(text), text.at));
    }
    std::string json = fmt::format("[{:.0f},{:.0f}", canvas.size.x, canvas.size.y);
    for (auto first = numbers.begin(); first != numbers.end();) {
        auto end = std::adjacent_find(first, numbers.end(), [](int one, int next) { return next != one + 1; });
        end += end == numbers.end() ? 0 : 1;
        json += fmt::format(",{},{}", *first, end - first);
        first = end;
    }
    return json + ']';
}

std::string FigurePacker::take_places() {
    place_numbers_.clear();
    return '[' + std::exchange(places_, {}) + ']';
}

std::string FigurePacker::elements() const {
    return '[' + elements_ + ']';
}

}  // namespace dust
