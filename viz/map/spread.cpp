#include "viz/map/spread.hpp"

#include "viz/map/layout.hpp"

namespace dust {
namespace {

struct PaddedBox {
    AreaId area;
    Vec centre;
    Vec half;  // with half the gap
};

double scale_for(const std::vector<PaddedBox>& padded, bool roomy) {
    std::vector<double> needs;
    Box all{padded.front().centre, padded.front().centre};
    double widths = 0;
    for (const PaddedBox& one : padded) {
        double need = 0;
        for (const PaddedBox& other : padded) {
            const Vec apart = one.centre - other.centre;
            const Vec wanted = one.half + other.half;
            const double share = std::max({std::abs(apart.x) / wanted.x, std::abs(apart.y) / wanted.y, 1e-15});
            need = &one == &other ? need : std::max(need, 1 / share);
        }
        needs.push_back(need);
        all = all.joined({one.centre, one.centre});
        widths += 2 * one.half.x;
    }
    const double wanted =
        roomy ? std::min(percentile(needs, 1), 1.25 * percentile(needs, 0.5)) : percentile(needs, 0.8);
    // One far outlier must not make the figure a mile wide.
    return std::min(wanted, 2 * widths / std::max({all.size().x, all.size().y, 1e-15}));
}

// Returns whether any two overlapped.
bool nudge_apart(std::vector<PaddedBox>& padded, double widest) {
    std::sort(padded.begin(), padded.end(), [](const PaddedBox& one, const PaddedBox& other) {
        return std::pair(one.centre.x, one.area) < std::pair(other.centre.x, other.area);
    });
    bool moved = false;
    for (auto one = padded.begin(); one != padded.end(); ++one) {
        for (auto other = one + 1; other != padded.end() && other->centre.x - one->centre.x < widest; ++other) {
            const Vec apart = other->centre - one->centre;
            const Vec depth = one->half + other->half - Vec{std::abs(apart.x), std::abs(apart.y)};
            if (depth.x > 0.5 && depth.y > 0.5) {
                const Vec push = depth.x < depth.y ? Vec{std::copysign(depth.x, apart.x), 0}
                                                   : Vec{0, std::copysign(depth.y, apart.y)};
                one->centre = one->centre - push * 0.55;
                other->centre = other->centre + push * 0.55;
                moved = true;
            }
        }
    }
    return moved;
}

}  // namespace

Spread spread(const std::vector<Vec>& positions, const std::vector<Vec>& sizes, const AreaSet& shown, Vec gap,
              ScaleRange range) {
    constexpr int kNudgesPerGrowth = 40;
    constexpr int kMostNudges = 100 * kNudgesPerGrowth;
    std::vector<PaddedBox> padded;
    double widest = 0;
    for (const AreaId area : shown) {
        padded.push_back({area, positions[area], (sizes[area] + gap) * 0.5});
        widest = std::max(widest, sizes[area].x + gap.x);
    }
    // A lone area has no neighbour to take a scale from, so those that are cropped away are set well off.
    double scale = 1;
    const auto grow = [&](double factor) {
        scale *= factor;
        for (PaddedBox& box : padded) {
            box.centre = box.centre * factor;
        }
    };
    grow(std::clamp(padded.size() > 1 ? scale_for(padded, is_roomy(shown))
                                      : 4000 / std::max(bounds_of(positions).size().length(), 1e-9),
                    range.least, range.most));
    for (int round = 1; round < kMostNudges && nudge_apart(padded, widest); ++round) {
        grow(round % kNudgesPerGrowth == 0 ? 1.05 : 1);
    }
    std::vector<Box> boxes(positions.size());
    for (std::size_t area = 0; area < positions.size(); ++area) {
        boxes[area] = Box::around(positions[area] * scale, sizes[area]);
    }
    for (const PaddedBox& box : padded) {
        boxes[box.area] = Box::around(box.centre, sizes[box.area]);
    }
    return {std::move(boxes), scale};
}

}  // namespace dust
