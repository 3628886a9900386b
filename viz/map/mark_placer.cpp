#include "viz/map/mark_placer.hpp"

#include <numbers>

namespace dust {

MarkPlacer::MarkPlacer(const MapSymbols& symbols, const MapLayout& layout, const std::vector<Box>& cards,
                       Overlay& overlay)
    : map_(symbols.game.map()), palette_(symbols.palette), layout_(layout), cards_(cards), overlay_(overlay) {
    for (const AreaId area : layout.shown()) {
        taken_.push_back(cards[area].grown(4));
    }
    for (const MapLayout::Wrap& wrap : layout.wraps()) {
        for (const AreaId end : {wrap.west, wrap.east}) {
            taken_.push_back(Box::around(layout.tag(wrap, end), {20, 20}));
        }
    }
}

std::optional<MarkPlacer::DrawnArrow> MarkPlacer::arrow(const std::vector<AreaId>& path, ArrowKind kind,
                                                        const PlayerStyle& style, bool crossed) {
    const bool roomy = is_roomy(layout_.shown());
    const double width = roomy ? 7.5 : 7;
    const PlayerStyle barred{palette_.rule, palette_.ink, palette_.ink, ""};
    Polyline longest;
    for (std::size_t hop = 1; hop < path.size(); ++hop) {
        const bool final_hop = hop + 1 == path.size();
        const std::vector<Polyline> pieces = layout_.route(path[hop - 1], path[hop], is_bowed(kind));
        for (const Polyline& piece : pieces) {
            const bool last = &piece == &pieces.back() && (final_hop || !shows(path[hop]));
            const auto under = [&](AreaId area, Vec point, double margin) {
                return shows(area) && cards_[area].grown(margin).contains(point);
            };
            // The tail and the stretches on the way run under the cards, and only the head stops short.
            Polyline points = finely(piece, 1.5);
            const double clearance = !last ? -8 : is_hostile(kind) ? 5 : 2;
            while (points.size() > 2 && under(path[hop], points.back(), clearance)) {
                points.pop_back();
            }
            draw_arrow(overlay_.below, coarsely(points, piece.size() == 2), kind, crossed ? barred : style, width,
                       last);
            std::erase_if(points,
                          [&](Vec point) { return under(path[hop - 1], point, 0) || under(path[hop], point, 0); });
            for (std::size_t i = 0; i < points.size(); i += 6) {
                taken_.push_back(Box::around(points[i], last && i + 16 > points.size() ? Vec{24, 24} : Vec{12, 12}));
            }
            longest = points.size() > longest.size() ? points : longest;
        }
    }
    // A white rim parts the arrow from the cards of its own colour.
    for (std::size_t stop = 0; stop + 1 < path.size(); ++stop) {
        if (shows(path[stop])) {
            overlay_.below.box(cards_[path[stop]].grown(2.6), {kPaper}, corner_radius(map_, path[stop]) + 2.6);
        }
    }
    if (is_hostile(kind) && !crossed) {
        ring(path.back(), style);
    }
    if (longest.empty()) {
        return std::nullopt;
    }
    const Vec middle = longest[longest.size() * 2 / 5];
    const double size = roomy ? 30 : 24;
    const bool has_room = (longest.back() - longest.front()).length() > 3 * size;
    if (crossed && has_room) {
        overlay_.above.place_centred(cross_mark(palette_.alarm, size), middle);
        taken_.push_back(Box::around(middle, {size, size}));
    }
    return DrawnArrow{Box::around(middle, {6, 6}), crossed && !has_room};
}

void MarkPlacer::ring(AreaId area, const PlayerStyle& style) {
    if (shows(area)) {
        Canvas ring;
        ring.box(cards_[area].grown(4), {kPaper, style.edge, 1.6}, corner_radius(map_, area) + 4);
        overlay_.below.shapes.insert(overlay_.below.shapes.begin(), ring.shapes.front());
        taken_.push_back(cards_[area].grown(7));
    }
}

Polyline MarkPlacer::points_on_links(const Box& reach) const {
    constexpr std::size_t kEnough = 4000;
    Polyline points;
    for (const AreaId one : layout_.shown()) {
        for (const AreaId other : reach.contains(cards_[one].centre()) ? map_.links(one) : AreaSet{}) {
            if (points.size() > kEnough || (other < one && shows(other) && reach.contains(cards_[other].centre()))) {
                continue;
            }
            for (const Polyline& piece : layout_.route(one, other)) {
                const Polyline fine = finely(piece, 5);
                points.insert(points.end(), fine.begin(), fine.end());
            }
        }
    }
    return points;
}

Box MarkPlacer::free_place(const Box& anchor, Vec size) const {
    constexpr int kDirections = 16;
    constexpr double kCostOfDistance = 2.5;  // in square points hidden, for each point farther off
    const Box frame = Box{{}, layout_.size()}.grown(-3);
    const Box reach = anchor.grown(200 + size.length());
    std::vector<Box> near;
    std::copy_if(taken_.begin(), taken_.end(), std::back_inserter(near),
                 [&](const Box& box) { return box.overlap(reach) > 0; });
    const Polyline links = points_on_links(anchor.grown(170));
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
                cost += 10 * place.overlap(box) + place.overlap(box.grown(6)) / 20;
            }
            if (cost < least) {
                cost += 7 * static_cast<double>(std::count_if(links.begin(), links.end(),
                                                              [&](Vec point) { return place.contains(point); }));
            }
            if (cost < least) {
                least = cost;
                best = place;
            }
        }
    }
    return best;
}

void MarkPlacer::badge(AreaId area, Canvas badge, bool crossed) {
    if (shows(area)) {
        this->badge(cards_[area], std::move(badge), crossed);
    }
}

void MarkPlacer::badge(const Box& anchor, Canvas badge, bool crossed) {
    if (crossed) {
        // The cross covers only an edge, to leave legible what was tried.
        const Vec edge{badge.size.x + 8, badge.size.y / 2};
        badge.place_centred(cross_mark(palette_.alarm, 24), edge);
        badge.size.x += 20;
    }
    const Box place = free_place(anchor, badge.size);
    const Vec foot = anchor.nearest(place.centre());
    Canvas leader;
    leader.line({anchor.size().x < 10 ? anchor.centre() : foot, place.grown(-8).nearest(foot)}, {{}, palette_.ink, 1});
    // A line to an arrow starts under it, and one to a card crosses its ring.
    auto& shapes = overlay_.below.shapes;
    shapes.insert(anchor.size().x < 10 ? shapes.begin() : shapes.end(), leader.shapes.front());
    overlay_.above.place(std::move(badge), place.low);
    taken_.push_back(place.grown(3));
}

}  // namespace dust
