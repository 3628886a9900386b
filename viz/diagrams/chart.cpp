#include "viz/diagrams/chart.hpp"

#include <algorithm>
#include <cmath>

#include "viz/diagrams/chart_boxes.hpp"
#include "viz/diagrams/chart_layout.hpp"

namespace dust {
namespace {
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

void draw_thin_arrow(Canvas& canvas, Polyline path, Rgb ink, bool dashed) {
    const Vec tip = path.back();
    const Vec heading = (tip - path[path.size() - 2]).unit();
    const Vec base = path.back() = tip - heading * 8;
    canvas.curve(with_round_corners(path), {{}, ink, 1.1, dashed});
    canvas.polygon({tip, base + heading.normal() * 3.4, base - heading.normal() * 3.4}, {ink});
}

void draw_state(Canvas& canvas, const DiagramState& state, const Box& box, Theme theme) {
    const Palette& palette = palette_of(theme);
    const bool end = state.role == StateRole::End;
    const Rgb fill = fill_of(state.role, theme);
    canvas.box(box, {fill, end ? fill : palette.ink, state.role == StateRole::Start ? 2.4 : 1},
               state.role == StateRole::Passing ? 0 : 7);
    canvas.place_centred(text_of(state, box.size().x, end ? kPaper : palette.ink, end ? kPaper : palette.alarm),
                         box.centre());
}

Canvas draw_body(const Diagram& diagram, Theme theme) {
    const Palette& palette = palette_of(theme);
    const ChartLayout layout = lay_out_chart(diagram);
    Canvas chart;
    for (std::size_t i = 0; i < diagram.panels.size(); ++i) {
        const Box& panel = layout.panels[i];
        chart.box(panel, {palette.panel}, 8);
        chart.place(paragraph(diagram.panels[i], kPanelTitleFont, palette.faint, panel.size().x, 1),
                    panel.low + Vec{kPanelMargin, 7});
    }
    for (std::size_t i = 0; i < diagram.transitions.size(); ++i) {
        const ChartArrow& arrow = layout.arrows[i];
        draw_thin_arrow(chart, arrow.path, palette.ink, diagram.transitions[i].dashed);
        if (arrow.label_on_line && arrow.label.size().y > 0) {
            chart.box(arrow.label.grown(1), {diagram.panels.empty() ? kPaper : palette.panel});
        }
        chart.place(label_of(diagram, diagram.transitions[i], palette.ink), arrow.label.low);
    }
    for (std::size_t i = 0; i < diagram.states.size(); ++i) {
        draw_state(chart, diagram.states[i], layout.boxes[i], theme);
    }
    const Vec size = layout.extent.size();
    Canvas body{{std::max(size.x, 360.0), size.y}};
    body.place(std::move(chart), Vec{(body.size.x - size.x) / 2, 0} - layout.extent.low);
    return body;
}

Canvas draw_footnote(const Footnote& note, std::size_t number, const Palette& palette, double width) {
    constexpr double kIndent = 21;
    constexpr Font kBold{10, Face::Bold};
    Canvas text = column({paragraph(note.id, kBold, palette.ink, width - kIndent, 3),
                          paragraph(note.occasion, {10, Face::Italic}, palette.faint, width - kIndent, 20),
                          paragraph(note.text, {10}, palette.ink, width - kIndent, 30)},
                         0);
    Canvas entry{{width, text.size.y}};
    Canvas figure = label(std::to_string(number), kBold, palette.alarm);
    const Vec corner{kIndent - 4 - figure.size.x, 0};
    entry.place(std::move(figure), corner);
    entry.place(std::move(text), {kIndent, 0});
    return entry;
}

// In columns of about the same height.
Canvas draw_footnotes(const Diagram& diagram, const Palette& palette, double width) {
    constexpr double kGap = 5;
    const double columns = std::max(1.0, std::round(width / 270));
    const double pitch = (width + 2 * kGap) / columns;
    std::vector<Canvas> entries;
    double length = 0;
    for (const Footnote& note : diagram.footnotes) {
        length +=
            entries.emplace_back(draw_footnote(note, entries.size() + 1, palette, pitch - 2 * kGap)).size.y + kGap;
    }
    Canvas list;
    Vec corner;
    double done = 0;
    for (Canvas& entry : entries) {
        const double height = entry.size.y + kGap;
        const double left = pitch * std::floor((done + height / 2) * columns / length);
        corner = left > corner.x && corner.y > 0 ? Vec{left, 0} : corner;
        list.size = larger(list.size, corner + entry.size);
        list.place(std::move(entry), corner);
        corner.y += height;
        done += height;
    }
    return column({paragraph(diagram.footnotes_title, kPanelTitleFont, palette.faint, width, 1), std::move(list)}, 6);
}

}  // namespace

Figure draw_chart(const Diagram& diagram, Theme theme) {
    const Palette& palette = palette_of(theme);
    Canvas body = draw_body(diagram, theme);
    const double width = body.size.x;
    std::vector<Canvas> notes(diagram.notes.size());
    std::transform(diagram.notes.begin(), diagram.notes.end(), notes.begin(),
                   [&](const std::string& note) { return paragraph(note, {11}, palette.faint, width, 12); });
    Canvas page = column({paragraph(diagram.title, {17, Face::Bold}, palette.ink, width, 3), std::move(body),
                          column(std::move(notes), 2), draw_footnotes(diagram, palette, width)},
                         12);
    Figure figure{diagram.title, Canvas{{std::ceil(page.size.x) + 28, std::ceil(page.size.y) + 28}}, {}, true};
    figure.canvas.place(std::move(page), {14, 14});
    for (const DiagramTransition& transition : diagram.transitions) {
        figure.links.emplace_back(transition.from, transition.to);
    }
    return figure;
}

}  // namespace dust
