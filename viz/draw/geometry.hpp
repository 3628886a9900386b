#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

// The plane of a figure: in points, with x to the right and y down.
namespace dust {

struct Vec {
    double x = 0;
    double y = 0;

    friend Vec operator+(Vec one, Vec other) { return {one.x + other.x, one.y + other.y}; }
    friend Vec operator-(Vec one, Vec other) { return {one.x - other.x, one.y - other.y}; }
    friend Vec operator*(Vec vec, double factor) { return {vec.x * factor, vec.y * factor}; }

    double length() const { return std::sqrt(x * x + y * y); }
    Vec unit() const { return length() > 0 ? *this * (1 / length()) : Vec{1, 0}; }
    Vec normal() const { return {y, -x}; }
    double dot(Vec other) const { return x * other.x + y * other.y; }
};

using Polyline = std::vector<Vec>;

inline Vec larger(Vec one, Vec other) {
    return {std::max(one.x, other.x), std::max(one.y, other.y)};
}

struct Box {
    Vec low;
    Vec high;

    static Box around(Vec centre, Vec size) { return {centre - size * 0.5, centre + size * 0.5}; }

    Vec size() const { return high - low; }
    Vec centre() const { return (low + high) * 0.5; }
    Box grown(double margin) const { return {low - Vec{margin, margin}, high + Vec{margin, margin}}; }
    Box joined(const Box& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)}, larger(high, other.high)};
    }
    bool contains(Vec point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }
    Vec nearest(Vec point) const {
        // Not std::clamp, which is undefined when a box is shrunk past its middle.
        return {std::max(low.x, std::min(point.x, high.x)), std::max(low.y, std::min(point.y, high.y))};
    }
    double distance(Vec point) const { return (point - nearest(point)).length(); }
    // The area that the two have in common.
    double overlap(const Box& other) const {
        return std::max(0.0, std::min(high.x, other.high.x) - std::max(low.x, other.low.x)) *
               std::max(0.0, std::min(high.y, other.high.y) - std::max(low.y, other.low.y));
    }
};

inline Box bounds_of(const Polyline& points) {
    Box box{points.front(), points.front()};
    for (const Vec point : points) {
        box = box.joined({point, point});
    }
    return box;
}

inline double distance_to_segment(Vec point, Vec from, Vec to) {
    const Vec along = to - from;
    const double share = std::clamp((point - from).dot(along) / std::max(along.dot(along), 1e-12), 0.0, 1.0);
    return (point - (from + along * share)).length();
}

// Segments that only share an end do not cross.
inline bool segments_cross(Vec a, Vec b, Vec c, Vec d) {
    const auto side = [](Vec from, Vec to, Vec point) { return (to - from).normal().dot(point - from); };
    return side(a, b, c) * side(a, b, d) < -1e-9 && side(c, d, a) * side(c, d, b) < -1e-9;
}

// The value that `share` of the values are below. There is at least one.
inline double percentile(std::vector<double> values, double share) {
    const auto rank = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), rank, values.end());
    return *rank;
}

}  // namespace dust
