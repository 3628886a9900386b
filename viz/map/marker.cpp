#include "viz/map/marker.hpp"

#include <numbers>

namespace dust {
namespace {

// The same path, with a point every few points of its length.
Polyline finely(const Polyline& path) {
    Polyline points{path.front()};
    for (std::size_t i = 1; i < path.size(); ++i) {
        const int pieces = static_cast<int>(std::min((path[i] - path[i - 1]).length() / 1.5, 2000.0)) + 1;
        for (int piece = 1; piece <= pieces; ++piece) {
            points.push_back(path[i - 1] + (path[i] - path[i - 1]) * (1.0 * piece / pieces));
        }
    }
    return points;
}

// A dozen points are enough to draw it.
Polyline coarsely(const Polyline& path, bool straight) {
    Polyline points;
    for (std::size_t i = 0; i + 1 < path.size(); i += straight ? path.size() : 1 + path.size() / 16) {
        points.push_back(path[i]);
    }
    points.push_back(path.back());
    return points;
}

}  // namespace

void draw_arrow(Canvas& canvas, Polyline path, ArrowKind kind, const Livery& livery, double width, bool last) {
    const Vec tip = path.back();
    const bool bursts = last && kind == ArrowKind::Attack;
    if (bursts) {
        canvas.place_centred(battle_mark(kPaper, livery.edge, 3.8 * width), tip);
    }
    const Polyline outline = arrow_outline(std::move(path), width, last);
    const bool hollow = kind == ArrowKind::Retreat;
    canvas.polygon(outline, {kPaper, kPaper, 3});
    canvas.polygon(outline, {hollow ? kPaper : livery.fill, livery.edge, hollow ? 1.5 : 1, hollow});
}

Marker::Marker(const Palette& palette, const MapLayout& layout, const std::vector<Box>& cards, Overlay& overlay)
    : palette_(palette), layout_(layout), cards_(cards), overlay_(overlay) {
    for (const AreaId area : layout.shown()) {
        taken_.push_back(cards[area].grown(3));
    }
    for (const MapLayout::Wrap& wrap : layout.wraps()) {
        for (const AreaId end : {wrap.west, wrap.east}) {
            taken_.push_back(Box::around(layout.tag(wrap, end), {20, 20}));
        }
    }
}

std::optional<Box> Marker::arrow(const std::vector<AreaId>& path, ArrowKind kind, const Livery& livery, bool crossed) {
    const bool roomy = is_roomy(layout_.shown());
    const double width = roomy ? 7.5 : 7;
    const Livery barred{palette_.panel, palette_.ink, palette_.faint, ""};
    Polyline longest;
    for (std::size_t hop = 1; hop < path.size(); ++hop) {
        const bool final_hop = hop + 1 == path.size();
        const std::vector<Polyline> pieces = layout_.route(path[hop - 1], path[hop], kind == ArrowKind::Flight);
        for (const Polyline& piece : pieces) {
            const bool last = &piece == &pieces.back() && (final_hop || !layout_.shown().contains(path[hop]));
            const auto under = [&](AreaId area, Vec point, double margin) {
                return layout_.shown().contains(area) && cards_[area].grown(margin).contains(point);
            };
            // The tail and the stretches on the way run under the cards, and only the head stops short.
            Polyline points = finely(piece);
            const double clearance = !last ? -8 : kind == ArrowKind::Attack && roomy ? 9 : 3;
            while (points.size() > 2 && under(path[hop], points.back(), clearance)) {
                points.pop_back();
            }
            draw_arrow(overlay_.below, coarsely(points, piece.size() == 2),
                       final_hop                   ? kind
                       : kind == ArrowKind::Attack ? ArrowKind::Move
                                                   : kind,
                       crossed ? barred : livery, width, last);
            std::erase_if(points,
                          [&](Vec point) { return under(path[hop - 1], point, 0) || under(path[hop], point, 0); });
            for (std::size_t i = 0; i < points.size(); i += 6) {
                taken_.push_back(Box::around(points[i], last && i + 16 > points.size() ? Vec{24, 24} : Vec{12, 12}));
            }
            longest = points.size() > longest.size() ? points : longest;
        }
    }
    if (kind == ArrowKind::Attack && !crossed) {
        halo(path.back(), livery);
    }
    if (longest.empty()) {
        return std::nullopt;
    }
    const Vec middle = longest[longest.size() * 2 / 5];
    if (crossed) {
        const double size = roomy ? 30 : 24;
        overlay_.above.place_centred(cross_mark(palette_.alarm, size), middle);
        taken_.push_back(Box::around(middle, {size, size}));
    }
    return Box::around(middle, {6, 6});
}

void Marker::halo(AreaId area, const Livery& livery) {
    if (layout_.shown().contains(area)) {
        Canvas ring;
        ring.box(cards_[area].grown(4), {kPaper, livery.edge, 1.6}, 8);
        overlay_.below.shapes.insert(overlay_.below.shapes.begin(), ring.shapes.front());
        taken_.push_back(cards_[area].grown(7));
    }
}

Box Marker::free_place(const Box& anchor, Vec size) const {
    constexpr int kDirections = 16;
    constexpr double kCostOfDistance = 2.5;  // in square points hidden, for each point farther off
    const Box frame = Box{{}, layout_.size()}.grown(-3);
    const Box reach = anchor.grown(200 + size.length());
    std::vector<Box> near;
    std::copy_if(taken_.begin(), taken_.end(), std::back_inserter(near),
                 [&](const Box& box) { return box.overlap(reach) > 0; });
    Box best;
    double least = 1e300;
    for (int gap = 4; gap < 200 && gap * kCostOfDistance < least; gap += 4) {
        const Vec half = (anchor.grown(gap).size() + size) * 0.5;
        for (int direction = 0; direction < kDirections; ++direction) {
            const double angle = 2 * std::numbers::pi * direction / kDirections;
            Vec way{std::sin(angle), -std::cos(angle)};
            way = way * (1 / std::max(std::abs(way.x), std::abs(way.y)));
            const Box place = Box::around(anchor.centre() + Vec{way.x * half.x, way.y * half.y}, size);
            double cost = gap * kCostOfDistance + 14 * std::abs(way.x) + 30 * std::abs(way.x * way.y) + way.y + 1 +
                          10 * (size.x * size.y - place.overlap(frame));
            for (const Box& box : near) {
                cost += 10 * place.overlap(box);
            }
            if (cost < least) {
                least = cost;
                best = place;
            }
        }
    }
    return best;
}

void Marker::badge(AreaId area, Canvas badge, bool crossed) {
    if (layout_.shown().contains(area)) {
        this->badge(cards_[area], std::move(badge), crossed);
    }
}

void Marker::badge(const Box& anchor, Canvas badge, bool crossed) {
    if (crossed) {
        // A slash leaves legible what was tried.
        badge.line({{-2, badge.size.y + 2}, {badge.size.x + 2, -2}}, {{}, palette_.alarm, 1.6});
        badge = row({std::move(badge), cross_mark(palette_.alarm, 22)}, 3);
    }
    const Box place = free_place(anchor, badge.size);
    const Vec foot = anchor.nearest(place.centre());
    overlay_.below.line({anchor.size().x < 10 ? anchor.centre() : foot, place.grown(-6).nearest(foot)},
                        {{}, palette_.ink, 1});
    overlay_.above.place(std::move(badge), place.low);
    taken_.push_back(place.grown(3));
}

}  // namespace dust
