#pragma once

#include "viz/draw/geometry.hpp"

namespace dust {

// Heights on a square grid.
struct HeightGrid {
    Vec origin;
    double pitch = 1;
    int columns = 0;
    int rows = 0;
    std::vector<float> heights{};

    int index(int column, int row) const { return row * columns + column; }
    Vec point(int column, int row) const { return origin + Vec{1.0 * column, 1.0 * row} * pitch; }

    void blur();
    // The closed lines of height 0. The rim of the grid counts as below it.
    std::vector<Polyline> contours() const;
};

// Above 0 for a contour round high ground, and below 0 for one round a hollow.
double enclosed_area(const Polyline& loop);
bool encloses(const Polyline& loop, Vec point);

// The part of a polygon that is within `frame`; empty if none is.
Polyline clipped(Polyline loop, const Box& frame);

// A smooth closed curve, as Canvas takes it, near the points of a loop and within `frame`.
Polyline smooth_curve(const Polyline& loop, double stride, const Box& frame);

}  // namespace dust
