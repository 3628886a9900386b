#include "viz/diagrams/chart_boxes.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace dust {
namespace {
constexpr Font kTitleFont{13, Face::Bold};
constexpr Font kLineFont{11};
constexpr Font kLabelFont{10};
constexpr Vec kBoxPadding{8, 6};

// Lines are broken to `width`, but a word of any likely length stays whole and widens them.
Canvas centred_lines(const std::vector<std::string>& texts, Font font, Rgb ink, double width, double gap = 0) {
    constexpr int kMostLines = 16;
    const double widest_word = std::max(width, 24 * font.size);
    const double leading = font.size * 1.25;
    Canvas canvas;
    for (const std::string& text : texts) {
        canvas.size.y += gap;
        // As narrow as it can be in as few lines, so that no word is left alone on the last.
        std::vector<std::string> lines = break_lines(text, font, width, kMostLines, widest_word);
        for (int tenths = 9; tenths > 4 && lines.size() > 1 && lines.size() < kMostLines; --tenths) {
            auto narrower = break_lines(text, font, width * tenths / 10, kMostLines, widest_word);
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

class BoxPlacer {
public:
    explicit BoxPlacer(const Diagram& chart) : chart_(chart), boxes_(chart.states.size()) {
        for (std::size_t state = 0; state < chart.states.size(); ++state) {
            const ChartPlace& place = chart.states[state].place;
            rows_[{place.panel, place.row}].push_back(state);
        }
    }

    std::vector<Box> place() {
        measure_widths();
        for (const auto& row : rows_) {
            line_up(row.second);
        }
        for (auto row = rows_.rbegin(); row != rows_.rend(); ++row) {
            stretch_over_targets(row->second);
        }
        stack_rows();
        return std::move(boxes_);
    }

private:
    using Row = std::vector<std::size_t>;

    const ChartPlace& place_of(std::size_t state) const { return chart_.states[state].place; }
    bool stands_alone(const Row& row) const { return row.size() == 1 || place_of(row[1]).aside; }

    // The size that holds any label of the arrows of one course that end at a state.
    Vec labels_into(std::size_t state, ArrowCourse course) const {
        Vec size;
        for (const DiagramTransition& arrow : chart_.transitions) {
            if (arrow.to == chart_.states[state].id && course_of(chart_, arrow) == course) {
                size = larger(size, label_of(chart_, arrow, {}).size);
            }
        }
        return size;
    }

    // The boxes of a row are equally wide, and so are those of a panel that each have a row to themselves.
    void measure_widths() {
        // Text is broken to a comfortable length of line, and shorter where many boxes share a row.
        constexpr double kBoxMeasure = 18 * kLineFont.size;
        constexpr double kRowMeasure = 52 * kLineFont.size;
        using Group = std::pair<int, int>;
        std::map<Group, double> widths;
        std::vector<Group> groups(boxes_.size());
        for (const auto& [key, row] : rows_) {
            const double measure = std::min(kBoxMeasure, kRowMeasure / static_cast<double>(row.size()));
            for (const std::size_t state : row) {
                groups[state] = stands_alone(row) && !place_of(state).aside ? Group{key.first, -1} : key;
                const double text = std::max(text_of(chart_.states[state], measure, {}, {}).size.x,
                                             labels_into(state, ArrowCourse::Down).x);
                widths[groups[state]] = std::max(widths[groups[state]], std::ceil(text) + 2 * kBoxPadding.x);
            }
        }
        for (std::size_t state = 0; state < boxes_.size(); ++state) {
            boxes_[state].high.x = widths[groups[state]];
        }
    }

    void line_up(const Row& row) {
        constexpr double kLeastGap = 12;
        double right = 0;
        double centred_width = 0;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const double label = i == 0 ? 0
                                        : std::max(labels_into(row[i - 1], ArrowCourse::Sideways).x,
                                                   labels_into(row[i], ArrowCourse::Sideways).x);
            move_right(row[i], i == 0 ? 0 : right + kLeastGap + (label > 0 ? label + kLabelGap : 0));
            right = boxes_[row[i]].high.x;
            centred_width = place_of(row[i]).aside ? centred_width : right;
        }
        for (const std::size_t state : row) {
            move_right(state, -centred_width / 2);
        }
    }

    void move_right(std::size_t state, double distance) {
        boxes_[state].low.x += distance;
        boxes_[state].high.x += distance;
    }

    // So that the arrows from a box that is alone in its row go straight down.
    void stretch_over_targets(const Row& row) {
        constexpr double kOverhang = 30;
        Box& box = boxes_[row.front()];
        for (const DiagramTransition& arrow : chart_.transitions) {
            if (row.size() == 1 && arrow.from == chart_.states[row.front()].id &&
                course_of(chart_, arrow) == ArrowCourse::Down) {
                const Vec target = boxes_[chart_.find(arrow.to) - chart_.states.data()].centre();
                box = box.joined(Box::around(target, {2 * kOverhang, 0}));
            }
        }
    }

    // The boxes of a row are equally high. One that stands alone does not follow a far taller one in another panel.
    void stack_rows() {
        constexpr double kLeastHeight = 42;
        constexpr double kMostSlack = 36;
        const double least_gap = chart_.panels.empty() ? 44 : 26;
        std::vector<double> needs(boxes_.size());
        std::map<int, double> heights;
        std::map<int, double> gaps_above;
        for (std::size_t state = 0; state < boxes_.size(); ++state) {
            const int row = place_of(state).row;
            needs[state] = std::max(
                {kLeastHeight, text_of(chart_.states[state], boxes_[state].size().x, {}, {}).size.y + 2 * kBoxPadding.y,
                 labels_into(state, ArrowCourse::Loop).y,
                 2 * (labels_into(state, ArrowCourse::Sideways).y + kLabelGap)});
            heights[row] = std::max(heights[row], needs[state]);
            gaps_above[row] =
                std::max({gaps_above[row], least_gap, labels_into(state, ArrowCourse::Down).y + 2 * kLabelGap});
        }
        std::map<int, double> middles;
        double bottom = -gaps_above.begin()->second;
        for (const auto& [row, height] : heights) {
            bottom += gaps_above[row] + height;
            middles[row] = bottom - height / 2;
        }
        for (std::size_t state = 0; state < boxes_.size(); ++state) {
            const int row = place_of(state).row;
            const bool alone = stands_alone(rows_.at({place_of(state).panel, row}));
            const double height = alone ? std::min(heights[row], needs[state] + kMostSlack) : heights[row];
            boxes_[state] = Box::around({boxes_[state].centre().x, middles[row]}, {boxes_[state].size().x, height});
        }
    }

    const Diagram& chart_;
    std::map<std::pair<int, int>, Row> rows_;  // by panel and row
    std::vector<Box> boxes_;
};

}  // namespace

ArrowCourse course_of(const Diagram& chart, const DiagramTransition& transition) {
    const ChartPlace& from = chart.find(transition.from)->place;
    const ChartPlace& to = chart.find(transition.to)->place;
    return transition.from == transition.to ? ArrowCourse::Loop
           : from.panel != to.panel         ? ArrowCourse::NextPanel
           : from.row == to.row             ? ArrowCourse::Sideways
           : from.row + 1 == to.row         ? ArrowCourse::Down
                                            : ArrowCourse::Lane;
}

Canvas label_of(const Diagram& chart, const DiagramTransition& transition, Rgb ink) {
    // A label at the side of a chart is kept narrow, since it adds to the chart's width.
    const ArrowCourse course = course_of(chart, transition);
    const double ems = course == ArrowCourse::Lane ? 3 : course == ArrowCourse::Down ? 9 : 6;
    return centred_lines(transition.label, kLabelFont, ink, ems * kLabelFont.size);
}

Canvas text_of(const DiagramState& state, double box_width, Rgb ink, Rgb house_ink) {
    const double width = box_width - 2 * kBoxPadding.x;
    Canvas parts;
    double widest = 0;
    for (Canvas part :
         {centred_lines({state.title}, kTitleFont, ink, width), centred_lines(state.lines, kLineFont, ink, width),
          centred_lines(state.house, {kLineFont.size, Face::Italic}, house_ink, width, 2.5)}) {
        const Vec corner{-part.size.x / 2, parts.size.y};
        widest = std::max(widest, part.size.x);
        parts.size.y += part.size.y > 0 ? part.size.y + 1 : 0;
        parts.place(std::move(part), corner);
    }
    Canvas text{{widest, parts.size.y}};
    text.place(std::move(parts), {widest / 2, 0});
    text.texts.front().node = state.id;
    return text;
}

std::vector<Box> place_boxes(const Diagram& chart) {
    return BoxPlacer(chart).place();
}

}  // namespace dust
