#include "viz/draw/dot.hpp"

#include <fmt/format.h>

#include "words/text.hpp"

namespace dust {
namespace {

// Graphviz rounds sizes to whole points, so the drawing is written larger and its `size` shrinks it again.
constexpr double kDotZoom = 2;
constexpr double kPointsPerInch = 72;

class DotWriter {
public:
    explicit DotWriter(const Figure& figure) : figure_(figure), size_(figure.canvas.size) {}

    std::string write() {
        constexpr double kLargestPage = 200 * kPointsPerInch;  // that PDF allows
        const Vec inches = size_ * (std::min(1.0, kLargestPage / std::max(size_.x, size_.y)) / kPointsPerInch);
        out_ = fmt::format(
            "{}graph {} {{\n  graph [layout=nop, notranslate=true, splines=line, pad=0, margin=0, bgcolor=white, "
            "size=\"{:.4f},{:.4f}\"];\n  node [shape=none, margin=0, width=0, height=0];\n"
            "  edge [style=invis];  // the background draws the links\n",
            figure_.directed ? "di" : "", dot_string(shortened(figure_.title, 1000)), inches.x, inches.y);
        write_texts();
        for (const auto& [one, other] : figure_.links) {
            out_ += fmt::format("  {} {} {};\n", dot_string(one), figure_.directed ? "->" : "--", dot_string(other));
        }
        out_ += "  // The background does not count toward the size, so two corners mark it.\n";
        for (const Vec corner : {Vec{}, size_}) {
            out_ += fmt::format("  \"#{}\" [shape=point, style=invis, label=\"\", pos=\"", ++unnamed_);
            write_point(corner, ',');
            out_ += "\"];\n";
        }
        out_ += "  _background = \"";

        for (const Shape& shape : figure_.canvas.shapes) {
            write_shape(shape);
        }
        return out_ + "\";\n}\n";
    }

private:
    void write_point(Vec point, char separator) {
        append_tenths(out_, point.x * kDotZoom);
        out_ += separator;
        append_tenths(out_, (size_.y - point.y) * kDotZoom);
    }

    // Grouped by font, because Graphviz loads one anew at each change.
    void write_texts() {
        std::vector<const TextLine*> texts;
        for (const TextLine& text : figure_.canvas.texts) {
            texts.push_back(&text);
        }
        std::stable_sort(texts.begin(), texts.end(), [](auto* one, auto* other) { return one->font < other->font; });
        std::optional<Font> font;
        for (const TextLine* text : texts) {
            if (font != text->font) {
                font = text->font;
                constexpr std::array kStyles{"", ", Bold", ", Italic"};
                out_ += fmt::format("  node [fontname=\"{}{}\", fontsize={:.1f}];\n", kFontFamily,
                                    kStyles[static_cast<int>(font->face)], font->size * kDotZoom);
            }
            write_text(*text);
        }
    }

    void write_text(const TextLine& text) {
        constexpr double kRise = 0.1;  // Graphviz sets text this much of its size too high
        Vec at = text.at + Vec{0, kRise * text.font.size};
        std::string shown = dot_string(text.text);
        out_ += "  " + (text.node.empty() ? fmt::format("\"#{}\"", ++unnamed_) : dot_string(text.node)) + " [";
        if (!text.centred) {
            const double room = std::max(0.0, size_.x - at.x - 2);
            at.x += room / 2;
            shown.insert(shown.size() - 1, "\\l");
            out_ += fmt::format("width={:.3f}, ", room * kDotZoom / kPointsPerInch);
        }
        out_ += fmt::format("label={}, fontcolor=\"{}\", pos=\"", shown, hex(text.ink));
        write_point(at, ',');
        out_ += "\"];\n";
    }

    // Only what differs from the shape before. With no stroke of its own, a shape gets a transparent one.
    void write_paint(const Paint& paint) {
        const auto operation = [&](char name, const std::string& value, std::string& current) {
            if (value != current) {
                out_ += fmt::format("{} {} -{} ", name, value.size(), value);
                current = value;
            }
        };
        operation('c', paint.stroke ? hex(*paint.stroke) : "transparent", pen_);
        if (paint.fill) {
            operation('C', hex(*paint.fill), fill_);
        }
        if (paint.stroke) {
            operation('S', fmt::format("setlinewidth({:.1f})", paint.width * kDotZoom), width_);
            operation('S', paint.dashed ? "dashed" : "solid", dashes_);
        }
    }

    // Graphviz cannot read more than 16,384 bytes of a string in one piece. It takes quadratic time to join pieces
    // with "+", and next to none for lines that end in a backslash.
    void continue_string() {
        out_ += "\\\n";
        line_start_ = out_.size();
    }

    void write_shape(const Shape& shape) {
        constexpr std::size_t kLongestLine = 1000;
        const bool filled = shape.paint.fill.has_value();
        continue_string();
        write_paint(shape.paint);
        if (shape.kind == Shape::Kind::Disc) {
            out_ += filled ? "E " : "e ";
            write_point(shape.points[0], ' ');
            out_ += fmt::format(" {0:.1f} {0:.1f} ", (shape.points[1].x - shape.points[0].x) * kDotZoom);
            return;
        }
        const char name = (filled ? "PLb" : "pLB")[static_cast<int>(shape.kind)];
        out_ += fmt::format("{} {} ", name, shape.points.size());
        for (const Vec point : shape.points) {
            if (out_.size() - line_start_ > kLongestLine) {
                continue_string();
            }
            write_point(point, ' ');
            out_ += ' ';
        }
    }

    const Figure& figure_;
    Vec size_;
    std::string out_;
    std::size_t line_start_ = 0;
    int unnamed_ = 0;
    std::string pen_;
    std::string fill_;
    std::string width_;
    std::string dashes_;
};

}  // namespace

std::string to_dot(const Figure& figure) {
    return DotWriter(figure).write();
}

std::string dot_lines(const std::vector<std::string>& lines) {
    std::string inside;
    for (const std::string& line : lines) {
        const std::string quoted = dot_string(line);
        inside += inside.empty() ? "" : "\\n";
        inside += quoted.substr(1, quoted.size() - 2);
    }
    return '"' + inside + '"';
}

std::string dot_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : printable(text)) {
        quoted += byte == '"' || byte == '\\' ? "\\" : "";
        quoted += byte;
        quoted += byte == '&' ? "amp;" : "";
    }
    return quoted + '"';
}

}  // namespace dust
