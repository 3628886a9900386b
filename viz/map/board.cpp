#include "viz/map/board.hpp"

#include <algorithm>
#include <optional>

#include "viz/map/contour.hpp"
#include "viz/map/links.hpp"

namespace dust {
namespace {

Vec on_board(const Map& map, Point point) {
    return {point.x, map.image ? point.y : -point.y};
}

// Below 0 outside it.
double depth_within(const Polyline& outline, Vec point) {
    double nearest = 1e300;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        nearest = std::min(nearest, distance_to_segment(point, outline[i], outline[(i + 1) % outline.size()]));
    }
    return encloses(outline, point) ? nearest : -nearest;
}

// The middle of a crescent is outside it, so the deepest point of a grid is taken.
Vec innermost_point(const std::vector<Polyline>& outlines) {
    constexpr int kLines = 15;
    Vec best;
    double deepest = -1e300;
    for (const Polyline& outline : outlines) {
        const Box box = bounds_of(outline);
        for (int row = 0; row < kLines; ++row) {
            for (int column = 0; column < kLines; ++column) {
                const Vec point =
                    box.low + Vec{box.size().x * (column + 0.5), box.size().y * (row + 0.5)} * (1.0 / kLines);
                if (const double depth = depth_within(outline, point) - (point - box.centre()).length() / 20;
                    depth > deepest) {
                    deepest = depth;
                    best = point;
                }
            }
        }
    }
    return best;
}

// Whether a stretch of one outline, and not just a corner, runs along the other or inside it.
bool runs_along(const Polyline& one, const Polyline& other, double tolerance) {
    constexpr std::size_t kMostSamples = 200;
    const Box reach = bounds_of(other).grown(tolerance);
    double shared = 0;
    const std::size_t stride = 1 + one.size() / kMostSamples;
    for (std::size_t i = 0; i < one.size() && shared < 4 * tolerance; i += stride) {
        const Vec next = one[(i + stride) % one.size()];
        if (const Vec middle = (one[i] + next) * 0.5;
            reach.contains(middle) && depth_within(other, middle) > -tolerance) {
            shared += (next - one[i]).length();
        }
    }
    return shared >= 4 * tolerance;
}

}  // namespace

bool has_own_board(const Map& map) {
    return map.image ||
           std::any_of(map.areas.begin(), map.areas.end(), [](const Area& area) { return !area.outlines.empty(); });
}

std::vector<Polyline> outlines_of(const Map& map, AreaId area) {
    std::vector<Polyline> outlines;
    for (const Outline& outline : map.areas[area].outlines) {
        Polyline& points = outlines.emplace_back(outline.size());
        std::transform(outline.begin(), outline.end(), points.begin(),
                       [&](Point point) { return on_board(map, point); });
    }
    return outlines;
}

std::vector<Vec> board_positions(const Map& map) {
    constexpr int kRounds = 30;
    std::vector<Vec> places(map.size());
    AreaSet loose;
    Vec any_fixed;
    for (AreaId area = 0; area < map.size(); ++area) {
        const Area& stated = map.areas[area];
        if (!stated.position && stated.outlines.empty()) {
            loose.insert(area);
        } else {
            any_fixed = places[area] =
                stated.position ? on_board(map, *stated.position) : innermost_point(outlines_of(map, area));
        }
    }
    for (int round = 0; round < kRounds; ++round) {
        for (const AreaId area : loose) {
            Vec sum;
            for (const AreaId other : map.links(area)) {
                sum = sum + places[other];
            }
            places[area] = round == 0 || map.links(area).empty() ? any_fixed : sum * (1.0 / map.links(area).size());
        }
    }
    return places;
}

Box board_bounds(const Map& map, const std::vector<Vec>& positions) {
    if (map.image) {
        return {{}, {1.0 * map.image->width, 1.0 * map.image->height}};
    }
    Box all = bounds_of(positions);
    for (AreaId area = 0; area < map.size(); ++area) {
        for (const Polyline& outline : outlines_of(map, area)) {
            all = all.joined(bounds_of(outline));
        }
    }
    return all;
}

std::vector<AreaSet> bordering_areas(const Map& map, const Box& bounds) {
    const double tolerance = bounds.size().length() / 1000;
    std::vector<std::vector<Polyline>> outlines(map.size());
    for (AreaId area = 0; area < map.size(); ++area) {
        outlines[area] = outlines_of(map, area);
    }
    std::vector<AreaSet> bordering(map.size());
    for (const auto& [one, other] : links_of(map)) {
        for (const Polyline& piece : outlines[one]) {
            for (const Polyline& facing : outlines[other]) {
                if (!bordering[one].contains(other) &&
                    (runs_along(piece, facing, tolerance) || runs_along(facing, piece, tolerance))) {
                    bordering[one].insert(other);
                    bordering[other].insert(one);
                }
            }
        }
    }
    return bordering;
}

}  // namespace dust
