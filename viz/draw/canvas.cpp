#include "viz/draw/canvas.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

namespace dust {

void Canvas::polygon(Polyline points, const Paint& paint) {
    shapes.push_back({Shape::Kind::Polygon, std::move(points), paint});
}

void Canvas::line(Polyline points, const Paint& paint) {
    shapes.push_back({Shape::Kind::Line, std::move(points), paint});
}

void Canvas::curve(Polyline points, const Paint& paint) {
    shapes.push_back({Shape::Kind::Curve, std::move(points), paint});
}

void Canvas::disc(Vec centre, double radius, const Paint& paint) {
    shapes.push_back({Shape::Kind::Disc, {centre, centre + Vec{radius, 0}}, paint});
}

void Canvas::box(const Box& box, const Paint& paint, double radius) {
    this->box(box, paint, radius, radius);
}

void Canvas::box(const Box& box, const Paint& paint, double upper, double lower) {
    const Polyline corners{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    if (upper == 0 && lower == 0) {
        polygon(corners, paint);
        return;
    }
    constexpr double kArcHandle = 0.448;  // of the radius, from the corner: the nearest that a cubic gets to an arc
    Polyline points;
    const auto line_to = [&](Vec end) {
        if ((end - points.back()).length() > 1e-6) {
            points.insert(points.end(), {points.back(), end, end});
        }
    };
    for (int i = 0; i < 4; ++i) {
        const Vec corner = corners[i];
        const double radius = std::min({i < 2 ? upper : lower, box.size().x / 2, box.size().y / 2});
        const Vec back = (corners[(i + 3) % 4] - corner).unit() * radius;
        const Vec on = (corners[(i + 1) % 4] - corner).unit() * radius;
        if (i == 0) {
            points.push_back(corner + back);
        } else {
            line_to(corner + back);
        }
        if (radius > 0) {
            points.insert(points.end(), {corner + back * kArcHandle, corner + on * kArcHandle, corner + on});
        }
    }
    // A fill closes by itself.
    if (paint.stroke) {
        line_to(points.front());
    }
    curve(std::move(points), paint);
}

void Canvas::centred_text(std::string text, Vec at, Font font, Rgb ink) {
    texts.push_back({std::move(text), at, font, ink, true});
}

void Canvas::place(Canvas part, Vec corner, double scale) {
    for (Shape& shape : part.shapes) {
        for (Vec& point : shape.points) {
            point = corner + point * scale;
        }
        shape.paint.width *= scale;
        shapes.push_back(std::move(shape));
    }
    for (TextLine& text : part.texts) {
        text.at = corner + text.at * scale;
        text.font.size *= scale;
        texts.push_back(std::move(text));
    }
}

void Canvas::place_centred(Canvas part, Vec centre, double scale) {
    const Vec corner = centre - part.size * (scale / 2);
    place(std::move(part), corner, scale);
}

Canvas label(std::string_view text, Font font, Rgb ink) {
    constexpr double kWidestLabel = 20;  // times the font's size
    return paragraph(text, font, ink, kWidestLabel * font.size, 1);
}

Canvas paragraph(std::string_view text, Font font, Rgb ink, double width, int most_lines) {
    const double leading = font.size * 1.3;
    Canvas canvas;
    for (std::string& line : break_lines(text, font, width, most_lines)) {
        canvas.size = {std::max(canvas.size.x, text_width(line, font)), canvas.size.y + leading};
        canvas.texts.push_back({std::move(line), {0, canvas.size.y - leading / 2}, font, ink});
    }
    return canvas;
}

Canvas paragraphs(std::string_view text, Font font, Rgb ink, double width, int most_lines) {
    std::vector<Canvas> parts;
    for (int left = most_lines; !text.empty() && left > 0;) {
        // The last line that there is room for takes the rest, so that it ends with an ellipsis if need be.
        const std::size_t end = left == 1 ? text.size() : std::min(text.find('\n'), text.size());
        Canvas& part = parts.emplace_back(paragraph(text.substr(0, end), font, ink, width, left));
        part.size.y = std::max(part.size.y, font.size / 2);
        left -= std::max(1, static_cast<int>(part.texts.size()));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return column(std::move(parts), 0);
}

Canvas row(std::vector<Canvas> parts, double gap) {
    Canvas canvas;
    for (const Canvas& part : parts) {
        canvas.size.y = std::max(canvas.size.y, part.size.y);
    }
    for (Canvas& part : parts) {
        if (part.size.x > 0) {
            const Vec corner{canvas.size.x > 0 ? canvas.size.x + gap : 0, (canvas.size.y - part.size.y) / 2};
            canvas.size.x = corner.x + part.size.x;
            canvas.place(std::move(part), corner);
        }
    }
    return canvas;
}

Canvas column(std::vector<Canvas> parts, double gap) {
    Canvas canvas;
    for (Canvas& part : parts) {
        if (part.size.y > 0) {
            const Vec corner{0, canvas.size.y > 0 ? canvas.size.y + gap : 0};
            canvas.size = larger(canvas.size, corner + part.size);
            canvas.place(std::move(part), corner);
        }
    }
    return canvas;
}

Canvas centred_column(std::vector<Canvas> parts) {
    Canvas canvas;
    for (const Canvas& part : parts) {
        canvas.size.x = std::max(canvas.size.x, part.size.x);
    }
    for (Canvas& part : parts) {
        const Vec corner{(canvas.size.x - part.size.x) / 2, canvas.size.y};
        canvas.size.y += part.size.y;
        canvas.place(std::move(part), corner);
    }
    return canvas;
}

Canvas flow(std::vector<Canvas> parts, double width, Vec gap) {
    std::vector<Canvas> rows;
    std::vector<Canvas> pending;
    double used = 0;
    for (Canvas& part : parts) {
        if (!pending.empty() && used + part.size.x > width) {
            rows.push_back(row(std::exchange(pending, {}), gap.x));
            used = 0;
        }
        used += part.size.x > 0 ? part.size.x + gap.x : 0;
        pending.push_back(std::move(part));
    }
    rows.push_back(row(std::move(pending), gap.x));
    return column(std::move(rows), gap.y);
}

Canvas framed(Canvas part, Vec padding, const Paint& paint, double radius) {
    Canvas canvas{part.size + padding * 2};
    canvas.box({{}, canvas.size}, paint, radius);
    canvas.place(std::move(part), padding);
    return canvas;
}

void append_tenths(std::string& out, double value) {
    const long long tenths = std::llround(value * 10);
    char text[24] = "-";
    char* end = std::to_chars(text + (tenths < 0 ? 1 : 0), text + sizeof text - 2, std::abs(tenths) / 10).ptr;
    if (const auto last = std::abs(tenths) % 10; last != 0) {
        *end++ = '.';
        *end++ = static_cast<char>('0' + last);
    }
    out.append(text, end - text);
}

std::string hex(Rgb colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

}  // namespace dust
