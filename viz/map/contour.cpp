#include "viz/map/contour.hpp"

#include <array>
#include <map>
#include <utility>

namespace dust {

void HeightGrid::blur() {
    for (const int step : {1, columns}) {
        const std::vector<float> sharp = heights;
        for (int row = 1; row + 1 < rows; ++row) {
            for (int at = index(1, row); at < index(columns - 1, row); ++at) {
                heights[at] = (sharp[at - step] + sharp[at] + sharp[at + step]) / 3;
            }
        }
    }
}

// Marching squares. A crossing is known by the two grid points that it lies between.
std::vector<Polyline> HeightGrid::contours() const {
    using Crossing = std::pair<int, int>;  // the high point, then the low one
    const auto height = [&](int column, int row) {
        const bool rim = column == 0 || row == 0 || column == columns - 1 || row == rows - 1;
        return rim ? std::min(heights[index(column, row)], -1.0F) : heights[index(column, row)];
    };
    std::map<Crossing, Crossing> next;
    for (int row = 0; row + 1 < rows; ++row) {
        for (int column = 0; column + 1 < columns; ++column) {
            const std::array corners{index(column, row), index(column + 1, row), index(column + 1, row + 1),
                                     index(column, row + 1)};
            const std::array high{height(column, row) > 0, height(column + 1, row) > 0, height(column + 1, row + 1) > 0,
                                  height(column, row + 1) > 0};
            for (int side = 0; side < 4; ++side) {
                if (high[side] && !high[(side + 1) % 4]) {
                    int last_low = side + 1;
                    while (!high[(last_low + 1) % 4]) {
                        ++last_low;
                    }
                    next[{corners[side], corners[(side + 1) % 4]}] = {corners[(last_low + 1) % 4],
                                                                      corners[last_low % 4]};
                }
            }
        }
    }
    std::vector<Polyline> loops;
    while (!next.empty()) {
        Polyline& loop = loops.emplace_back();
        for (auto found = next.begin(); found != next.end();) {
            const auto [high, low] = found->first;
            const double above = height(high % columns, high / columns);
            const Vec from = point(high % columns, high / columns);
            const Vec to = point(low % columns, low / columns);
            loop.push_back(from + (to - from) * (above / (above - height(low % columns, low / columns))));
            const Crossing following = found->second;
            next.erase(found);
            found = next.find(following);
        }
    }
    return loops;
}

double enclosed_area(const Polyline& loop) {
    double twice = 0;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        twice += loop[i].dot(loop[(i + 1) % loop.size()].normal());
    }
    return twice / 2;
}

bool encloses(const Polyline& loop, Vec point) {
    bool inside = false;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Vec from = loop[i];
        const Vec to = loop[(i + 1) % loop.size()];
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) {
            inside = !inside;
        }
    }
    return inside;
}

Polyline clipped(Polyline loop, const Box& frame) {
    for (const auto& [corner, inward] : {std::pair{frame.low, Vec{1, 0}}, std::pair{frame.low, Vec{0, 1}},
                                         std::pair{frame.high, Vec{-1, 0}}, std::pair{frame.high, Vec{0, -1}}}) {
        const Polyline whole = std::exchange(loop, {});
        for (std::size_t i = 0; i < whole.size(); ++i) {
            const Vec next = whole[(i + 1) % whole.size()];
            const double here = (whole[i] - corner).dot(inward);
            const double there = (next - corner).dot(inward);
            if (here >= 0) {
                loop.push_back(whole[i]);
            }
            if ((here >= 0) != (there >= 0)) {
                loop.push_back(whole[i] + (next - whole[i]) * (here / (here - there)));
            }
        }
    }
    return loop;
}

Polyline smooth_curve(const Polyline& loop, double stride, const Box& frame) {
    Polyline knots{frame.nearest(loop.front())};
    for (const Vec point : loop) {
        const Vec knot = frame.nearest(point);
        const double apart = (knot - knots.back()).length();
        if (apart >= stride || (apart > 1 && !frame.contains(point))) {
            knots.push_back(knot);
        }
    }
    if (knots.size() > 3 && (knots.back() - knots.front()).length() < stride / 2) {
        knots.pop_back();
    }
    const auto knot = [&](std::size_t i) { return knots[i % knots.size()]; };
    Polyline curve{knot(1)};
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const double handle = (knot(i + 2) - knot(i + 1)).length() / 3;
        curve.insert(curve.end(),
                     {frame.nearest(knot(i + 1) + (knot(i + 2) - knot(i)).unit() * handle),
                      frame.nearest(knot(i + 2) - (knot(i + 3) - knot(i + 1)).unit() * handle), knot(i + 2)});
    }
    return curve;
}

}  // namespace dust
