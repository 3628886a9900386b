#include "viz/diagrams/chart_layout.hpp"

#include <algorithm>
#include <cmath>

#include "viz/diagrams/chart_boxes.hpp"

namespace dust {
namespace {
// Routes the arrows between a chart's boxes, and sets its panels side by side.
class ArrowRouter {
public:
    explicit ArrowRouter(const Diagram& chart)
        : chart_(chart), layout_{place_boxes(chart), std::vector<ChartArrow>(chart.transitions.size()), {}, {}} {
        find_lanes();
    }

    ChartLayout route() {
        constexpr double kPanelGap = 24;
        for (int panel = 0; panel < std::max<int>(1, static_cast<int>(chart_.panels.size())); ++panel) {
            const Box frame = route_panel(panel);
            const Vec shift{panel == 0 ? 0 : layout_.extent.high.x + kPanelGap - frame.low.x, 0};
            move_panel(panel, shift);
            layout_.panels.push_back({frame.low + shift, frame.high + shift});
            layout_.extent = panel == 0 ? frame : layout_.extent.joined(layout_.panels.back());
        }
        for (Box& panel : layout_.panels) {
            panel.low.y = layout_.extent.low.y;
            panel.high.y = layout_.extent.high.y;
        }
        for (const std::size_t arrow : lanes_) {
            if (course(arrow) == ArrowCourse::NextPanel) {
                const Box& from = box_of(chart_.transitions[arrow].from);
                run_in_lane(arrow, {from.high.x, from.centre().y},
                            layout_.panels[target(arrow).panel].low.x - kPanelGap / 2);
            }
        }
        return std::move(layout_);
    }

private:
    const ChartPlace& source(std::size_t arrow) const { return chart_.find(chart_.transitions[arrow].from)->place; }
    const ChartPlace& target(std::size_t arrow) const { return chart_.find(chart_.transitions[arrow].to)->place; }
    const Box& box_of(const std::string& id) const { return layout_.boxes[chart_.find(id) - chart_.states.data()]; }
    ArrowCourse course(std::size_t arrow) const { return course_of(chart_, chart_.transitions[arrow]); }
    Vec label_size(std::size_t arrow) const { return label_of(chart_, chart_.transitions[arrow], {}).size; }

    // The shortest runs innermost, so that no two cross.
    void find_lanes() {
        for (std::size_t arrow = 0; arrow < chart_.transitions.size(); ++arrow) {
            if (course(arrow) == ArrowCourse::Lane || course(arrow) == ArrowCourse::NextPanel) {
                lanes_.push_back(arrow);
            }
        }
        const auto length = [&](std::size_t arrow) {
            return std::pair(course(arrow), std::abs(source(arrow).row - target(arrow).row));
        };
        std::stable_sort(lanes_.begin(), lanes_.end(),
                         [&](auto one, auto other) { return length(one) < length(other); });
    }

    // Returns the frame of the panel.
    Box route_panel(int panel) {
        constexpr double kLaneGap = 13;
        Box frame;
        for (const DiagramState& state : chart_.states) {
            frame = state.place.panel == panel ? frame.joined(box_of(state.id)) : frame;
        }
        const auto take_in = [&](std::size_t arrow) {
            frame = frame.joined(bounds_of(layout_.arrows[arrow].path)).joined(layout_.arrows[arrow].label);
        };
        for (std::size_t arrow = 0; arrow < chart_.transitions.size(); ++arrow) {
            if (source(arrow).panel == panel && std::count(lanes_.begin(), lanes_.end(), arrow) == 0) {
                layout_.arrows[arrow] = course(arrow) == ArrowCourse::Loop       ? loop(arrow)
                                        : course(arrow) == ArrowCourse::Sideways ? sideways(arrow)
                                                                                 : down(arrow);
                take_in(arrow);
            }
        }

        for (const std::size_t arrow : lanes_) {
            if (source(arrow).panel == panel && course(arrow) == ArrowCourse::Lane) {
                run_in_lane(arrow, left_end(arrow, chart_.transitions[arrow].from),
                            frame.low.x - kLaneGap - label_size(arrow).x / 2);
                take_in(arrow);
            }
        }
        if (chart_.panels.empty()) {
            return frame;
        }
        frame.low.y -= 1.5 * kPanelTitleFont.size;
        frame.high.x = std::max(frame.high.x, frame.low.x + text_width(chart_.panels[panel], kPanelTitleFont));
        return frame.grown(kPanelMargin);
    }

    void move_panel(int panel, Vec shift) {
        const auto move = [&](Box& box) { box = {box.low + shift, box.high + shift}; };
        for (std::size_t state = 0; state < chart_.states.size(); ++state) {
            if (chart_.states[state].place.panel == panel) {
                move(layout_.boxes[state]);
            }
        }
        for (std::size_t arrow = 0; arrow < chart_.transitions.size(); ++arrow) {
            if (source(arrow).panel == panel) {
                move(layout_.arrows[arrow].label);
                for (Vec& point : layout_.arrows[arrow].path) {
                    point = point + shift;
                }
            }
        }
    }

    ChartArrow loop(std::size_t arrow) const {
        const Box& box = box_of(chart_.transitions[arrow].from);
        const LoopSide side = chart_.transitions[arrow].loop;
        const Vec out = side == LoopSide::Below ? Vec{0, 1} : Vec{side == LoopSide::Left ? -1.0 : 1.0, 0};
        const Vec along = Vec{-out.y, std::abs(out.x)} * 8;
        const auto half_across = [&](Vec size) { return std::abs(size.dot(out)) / 2; };
        const Vec foot = box.centre() + out * half_across(box.size());
        const Vec crest = foot + out * kLoopReach;
        const Vec size = label_size(arrow);
        return {{foot - along, crest - along, crest + along, foot + along},
                Box::around(crest + out * (half_across(size) + kLabelGap), size)};
    }

    // One to the right runs above the middle, and one to the left below it.
    ChartArrow sideways(std::size_t arrow) const {
        const Box& from = box_of(chart_.transitions[arrow].from);
        const Box& to = box_of(chart_.transitions[arrow].to);
        const Vec out{0, from.low.x < to.low.x ? -1.0 : 1.0};
        const Vec start = from.nearest(to.centre() + out * 7);
        const Vec tip = to.nearest(from.centre() + out * 7);
        const Vec size = label_size(arrow);
        return {{start, tip}, Box::around((start + tip) * 0.5 + out * (size.y / 2 + 2), size)};
    }

    // Straight down where the boxes are above each other, with the label on the outer side. Otherwise it slants.
    ChartArrow down(std::size_t arrow) const {
        const Box& from = box_of(chart_.transitions[arrow].from);
        const Box& to = box_of(chart_.transitions[arrow].to);
        const auto within = [](const Box& box, double x, double inset) {
            inset = std::min(inset, box.size().x / 2);
            return std::min(std::max(x, box.low.x + inset), box.high.x - inset);
        };
        const double tip = within(to, within(from, to.centre().x, 24), 16);
        const Polyline path{{within(from, tip, 8), from.high.y}, {tip, to.low.y}};
        const Vec size = label_size(arrow);
        const bool slants = std::abs(path.front().x - tip) > 1;
        const Vec aside{slants ? 0 : (size.x / 2 + kLabelGap) * (tip < -1 ? -1 : 1), 0};
        return {path, Box::around((path.front() + path.back()) * 0.5 + aside, size), slants};
    }

    // Where a lane meets the left of a box. Those from above come first, the innermost highest, then those from below.
    Vec left_end(std::size_t arrow, const std::string& id) const {
        constexpr double kPitch = 13;
        std::vector<std::size_t> ends;
        std::size_t from_above = 0;
        for (const std::size_t lane : lanes_) {
            const DiagramTransition& transition = chart_.transitions[lane];
            if (transition.to == id || (transition.from == id && course(lane) == ArrowCourse::Lane)) {
                const bool above = std::min(source(lane).row, target(lane).row) < chart_.find(id)->place.row;
                ends.insert(ends.begin() + static_cast<std::ptrdiff_t>(from_above), lane);
                from_above += above ? 1 : 0;
            }
        }
        const auto rank = static_cast<double>(std::find(ends.begin(), ends.end(), arrow) - ends.begin());
        return {box_of(id).low.x, box_of(id).centre().y + kPitch * (rank - static_cast<double>(ends.size() - 1) / 2)};
    }

    void run_in_lane(std::size_t arrow, Vec start, double lane) {
        const Vec tip = left_end(arrow, chart_.transitions[arrow].to);
        layout_.arrows[arrow] = {{start, {lane, start.y}, {lane, tip.y}, tip},
                                 Box::around({lane, (start.y + tip.y) / 2}, label_size(arrow)),
                                 true};
    }

    const Diagram& chart_;
    ChartLayout layout_;
    std::vector<std::size_t> lanes_;  // the arrows that run in one, innermost first
};

}  // namespace

ChartLayout lay_out_chart(const Diagram& chart) {
    return ArrowRouter(chart).route();
}

}  // namespace dust
