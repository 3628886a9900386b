#include "viz/draw/arrow.hpp"

#include <algorithm>

namespace dust {
namespace {

// A broad arrow along a path of at least two points.
Polyline arrow_outline(const Polyline& path, double width, int heads) {
    const Vec tip = path.back();
    const bool headed = heads > 0;
    const double head = headed ? std::min((0.9 + 1.2 * heads) * width, (tip - path.front()).length() * 0.75) : 0;
    Polyline shaft = path;
    while (headed && shaft.size() > 1 && (tip - shaft.back()).length() < head + 1) {
        shaft.pop_back();
    }
    const Vec heading = (tip - shaft.back()).unit();
    if (headed) {
        shaft.push_back(tip - heading * head);
    }
    Polyline left;
    Polyline right;
    for (std::size_t i = 0; i < shaft.size(); ++i) {
        const Vec along = shaft[std::min(i + 1, shaft.size() - 1)] - shaft[i == 0 ? 0 : i - 1];
        left.push_back(shaft[i] + along.unit().normal() * (width / 2));
        right.push_back(shaft[i] - along.unit().normal() * (width / 2));
    }
    if (headed) {
        const Vec barb = heading.normal() * (1.4 * width);
        const Vec base = shaft.back();
        const Vec waist = base + heading * (0.42 * head);
        const Polyline outline = heads == 1 ? Polyline{base + barb, tip, base - barb}
                                            : Polyline{base + barb,  waist + barb * 0.36, waist + barb, tip,
                                                       waist - barb, waist - barb * 0.36, base - barb};
        left.insert(left.end(), outline.begin(), outline.end());
    }
    left.insert(left.end(), right.rbegin(), right.rend());
    return left;
}

}  // namespace

Polyline finely(const Polyline& path, double stride) {
    Polyline points{path.front()};
    for (std::size_t i = 1; i < path.size(); ++i) {
        const int pieces = static_cast<int>(std::min((path[i] - path[i - 1]).length() / stride, 2000.0)) + 1;
        for (int piece = 1; piece <= pieces; ++piece) {
            points.push_back(path[i - 1] + (path[i] - path[i - 1]) * (1.0 * piece / pieces));
        }
    }
    return points;
}

Polyline coarsely(const Polyline& path, bool straight) {
    Polyline points;
    for (std::size_t i = 0; i + 1 < path.size(); i += straight ? path.size() : 1 + path.size() / 16) {
        points.push_back(path[i]);
    }
    points.push_back(path.back());
    return points;
}

void draw_arrow(Canvas& canvas, const Polyline& path, ArrowKind kind, const PlayerStyle& style, double width,
                bool last) {
    const bool hollow = kind == ArrowKind::House;
    const Polyline outline = arrow_outline(path, hollow ? 0.7 * width : width, !last ? 0 : is_hostile(kind) ? 2 : 1);

    canvas.polygon(outline, {kPaper, kPaper, width / 3});
    canvas.polygon(outline, hollow ? Paint{kPaper, style.edge, width / 5} : Paint{style.fill, style.edge, width / 8});
    if (kind == ArrowKind::Retreat || kind == ArrowKind::Bombard) {
        const double head = (is_hostile(kind) ? 3.5 : 2.3) * width;
        Polyline shaft = finely(path, 1.5);
        std::erase_if(shaft, [&](Vec point) { return last && (point - path.back()).length() < head; });
        if (shaft.size() > 1) {
            canvas.line(coarsely(shaft, path.size() == 2), {{}, style.ink, 0.8 * width, true});
        }
    }
}

}  // namespace dust
