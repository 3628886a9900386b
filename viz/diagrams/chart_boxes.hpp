#pragma once

#include <vector>

#include "viz/diagrams/diagram.hpp"
#include "viz/draw/canvas.hpp"

// The sizes and places of a chart's boxes, which all follow from the measures of its texts.
namespace dust {

// Between an arrow and its label, and the reach of a loop.
inline constexpr double kLabelGap = 5;
inline constexpr double kLoopReach = 16;

// How an arrow runs follows from where its two states stand.
enum class ArrowCourse : std::uint8_t {
    Loop,
    Sideways,  // to a neighbour in the row
    Down,      // to the next row
    Lane,      // to any other row, along the left of the panel
    NextPanel
};
ArrowCourse course_of(const Diagram& chart, const DiagramTransition& transition);

Canvas label_of(const Diagram& chart, const DiagramTransition& transition, Rgb ink);
// All the text of a state, for a box of that width.
Canvas text_of(const DiagramState& state, double box_width, Rgb ink, Rgb house_ink);

// One for each state. Each panel is centred on x = 0, and a row is at the same height in all of them.
std::vector<Box> place_boxes(const Diagram& chart);

}  // namespace dust
