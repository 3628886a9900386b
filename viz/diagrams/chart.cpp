#include <map>

#include "viz/diagrams/layouts.hpp"

namespace dust {
namespace {

Canvas centred_lines(const std::vector<std::string>& texts, Font font, Rgb ink, double width) {
    const double leading = font.size * 1.25;
    Canvas canvas;
    for (const std::string& text : texts) {
        // As narrow as it can be in as few lines, so that no word is left alone on the last.
        std::vector<std::string> lines = break_lines(text, font, width, 12);
        for (int tenths = 9; tenths > 4 && lines.size() > 1 && lines.size() < 12; --tenths) {
            auto narrower = break_lines(text, font, width * tenths / 10, 12, width);
            lines = narrower.size() == lines.size() ? std::move(narrower) : lines;
        }
        for (std::string& line : lines) {
            canvas.size = {std::max(canvas.size.x, text_width(line, font)), canvas.size.y + leading};
            canvas.centred_text(std::move(line), {0, canvas.size.y - leading / 2}, font, ink);
        }
    }
    for (TextLine& line : canvas.texts) {
        line.at.x = canvas.size.x / 2;
    }
    return canvas;
}

Vec point_of(const Box& box, Port port) {
    switch (port.side) {
        case BoxSide::Top: return {box.centre().x + port.offset, box.low.y};
        case BoxSide::Bottom: return {box.centre().x + port.offset, box.high.y};
        case BoxSide::Left: return {box.low.x, box.centre().y + port.offset};
        default: return {box.high.x, box.centre().y + port.offset};
    }
}

// The same path as a curve, with its corners rounded.
Polyline with_round_corners(const Polyline& path) {
    constexpr double kRadius = 7;
    Polyline curve{path.front()};
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        const Vec in = path[i] + (path[i - 1] - path[i]).unit() * kRadius;
        const Vec out = path[i] + (path[i + 1] - path[i]).unit() * kRadius;
        curve.insert(curve.end(), {curve.back(), in, in, (in + path[i]) * 0.5, (out + path[i]) * 0.5, out});
    }
    curve.insert(curve.end(), {curve.back(), path.back(), path.back()});
    return curve;
}

class ChartPainter {
public:
    ChartPainter(const Diagram& diagram, Theme theme) : diagram_(diagram), theme_(theme), palette_(palette_of(theme)) {}

    Figure draw() {
        const double height = place_boxes();
        for (const Band& band : diagram_.bands) {
            const Box box{{band.left, -32}, {band.right, height + 12}};
            chart_.box(box, {palette_.panel}, 8);
            chart_.place(label(band.title, {14, Face::Bold}, palette_.faint), box.low + Vec{12, 7});
            extent_ = extent_.joined(box);
        }
        Figure figure{diagram_.title, {}, {}, true};
        for (const DiagramTransition& transition : diagram_.transitions) {
            draw(transition);
            figure.links.emplace_back(transition.from, transition.to);
        }
        for (const DiagramState& state : diagram_.states) {
            draw(state);
        }
        const double width = std::max(extent_.size().x, 360.0);
        Canvas body{{width, extent_.size().y}};
        body.place(std::move(chart_), Vec{(width - extent_.size().x) / 2, 0} - extent_.low);
        std::vector<Canvas> notes(diagram_.notes.size());
        std::transform(diagram_.notes.begin(), diagram_.notes.end(), notes.begin(),
                       [&](const std::string& note) { return paragraph(note, {11}, palette_.faint, width, 12); });
        Canvas page = column({paragraph(diagram_.title, {17, Face::Bold}, palette_.ink, width, 3), std::move(body),
                              column(std::move(notes), 2)},
                             12);
        figure.canvas.size = {std::ceil(page.size.x) + 28, std::ceil(page.size.y) + 28};
        figure.canvas.place(std::move(page), {14, 14});
        return figure;
    }

private:
    Canvas content_of(const DiagramState& state) const {
        const bool end = state.role == StateRole::End;
        const Rgb ink = end ? kPaper : palette_.ink;
        const double width = state.berth.width - 14;
        Canvas content{{width, 0}};
        for (Canvas part :
             {centred_lines({state.title}, {13, Face::Bold}, ink, width), centred_lines(state.lines, {11}, ink, width),
              centred_lines(state.house, {11, Face::Italic}, end ? kPaper : palette_.alarm, width)}) {
            const Vec corner{(width - part.size.x) / 2, content.size.y};
            content.size.y += part.size.y > 0 ? part.size.y + 1 : 0;
            content.place(std::move(part), corner);
        }
        content.texts.front().node = state.id;
        return content;
    }

    // Returns the height of them all.
    double place_boxes() {
        std::map<int, double> heights;
        for (const DiagramState& state : diagram_.states) {
            heights[state.berth.row] = std::max({heights[state.berth.row], content_of(state).size.y + 12, 42.0});
        }
        double top = 0;
        for (const auto& [row, height] : heights) {
            for (const DiagramState& state : diagram_.states) {
                if (state.berth.row == row) {
                    const double own = std::min(height, content_of(state).size.y + 48);
                    boxes_[state.id] = Box::around({state.berth.centre, top + height / 2}, {state.berth.width, own});
                }
            }
            top += height + diagram_.row_gap;
        }
        extent_ = boxes_.begin()->second;
        return top - diagram_.row_gap;
    }

    void draw(const DiagramState& state) {
        const Box& box = boxes_.at(state.id);
        const Rgb fill = fill_of(state.role, theme_);
        chart_.box(box,
                   {fill, state.role == StateRole::End ? fill : palette_.ink, state.role == StateRole::Start ? 2.4 : 1},
                   state.role == StateRole::Passing ? 0 : 7);
        chart_.place_centred(content_of(state), box.centre());
        extent_ = extent_.joined(box);
    }

    void draw(const DiagramTransition& transition) {
        const Wiring& wiring = transition.wiring;
        const Vec from = point_of(boxes_.at(transition.from), wiring.from);
        const Vec tip = point_of(boxes_.at(transition.to), wiring.to);
        const double outward = wiring.to.side == BoxSide::Left ? -1 : 1;
        const double lane = tip.x + outward * wiring.lane;
        const Vec drop{0, wiring.lane};
        Polyline path = wiring.lane == 0                    ? Polyline{from, tip}
                        : wiring.to.side == BoxSide::Bottom ? Polyline{from, from + drop, tip + drop, tip}
                                                            : Polyline{from, {lane, from.y}, {lane, tip.y}, tip};
        const Vec heading = (tip - path[path.size() - 2]).unit();
        const Vec base = path.back() = tip - heading * 8;
        chart_.curve(with_round_corners(path), {{}, palette_.ink, 1.1, transition.dashed});
        chart_.polygon({tip, base + heading.normal() * 3.4, base - heading.normal() * 3.4}, {palette_.ink});

        Canvas text = centred_lines(lines_of(transition.label), {10}, palette_.ink, 110);
        Vec middle = wiring.lane > 0 ? Vec{lane, (from.y + tip.y) / 2} : (from + tip) * 0.5;
        if (transition.from == transition.to) {
            middle.x += outward * (text.size.x / 2 + 4);
        } else if (wiring.lane == 0 && heading.y == 0) {
            middle.y += std::copysign(text.size.y / 2 + 2, wiring.from.offset);
        } else if (wiring.lane == 0 && heading.x == 0) {
            middle.x += std::copysign(text.size.x / 2 + 6, wiring.from.offset);
        } else if (!text.texts.empty()) {
            chart_.box(Box::around(middle, text.size).grown(1), {diagram_.bands.empty() ? kPaper : palette_.panel});
        }
        extent_ = extent_.joined(Box::around(middle, text.size));
        chart_.place_centred(std::move(text), middle);
    }

    const Diagram& diagram_;
    Theme theme_;
    const Palette& palette_;
    std::map<std::string, Box> boxes_;
    Canvas chart_;
    Box extent_;
};

}  // namespace

Figure draw_chart(const Diagram& diagram, Theme theme) {
    return ChartPainter(diagram, theme).draw();
}

}  // namespace dust
