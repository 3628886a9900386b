#pragma once

#include <vector>

#include "viz/diagrams/diagram.hpp"
#include "viz/draw/geometry.hpp"
#include "viz/draw/text_metrics.hpp"

namespace dust {

inline constexpr Font kPanelTitleFont{14, Face::Bold};
inline constexpr double kPanelMargin = 12;

struct ChartArrow {
    Polyline path;
    Box label;
    bool label_on_line = false;  // and not beside it
};

// Where everything in a chart is, in the order of the diagram's states, transitions and panels.
struct ChartLayout {
    std::vector<Box> boxes;
    std::vector<ChartArrow> arrows;
    std::vector<Box> panels;
    Box extent;
};

ChartLayout lay_out_chart(const Diagram& chart);

}  // namespace dust
