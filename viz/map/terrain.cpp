#include "viz/map/terrain.hpp"

#include <numeric>

#include "viz/draw/glyphs.hpp"
#include "viz/map/contour.hpp"
#include "viz/map/seeds.hpp"

namespace dust {
namespace {

// Raises land round the cards of land areas and along the links between them, and keeps it clear of the seas.
class Surveyor {
public:
    Surveyor(const Map& map, const MapLayout& layout)
        : map_(map), layout_(layout), reach_(is_roomy(layout.shown()) ? 40 : 30), mass_of_(map.size()) {
        constexpr double kMostCells = 1.5e6;
        const Vec size = layout.size();
        relief_.pitch = std::max(6.0, std::sqrt(size.x * size.y / kMostCells));
        relief_.origin = Vec{-3, -3} * relief_.pitch;
        relief_.columns = static_cast<int>(size.x / relief_.pitch) + 8;
        relief_.rows = static_cast<int>(size.y / relief_.pitch) + 8;
        cells_.resize(relief_.index(0, relief_.rows));
    }

    std::vector<Polyline> coasts() {
        sort_links();
        for (AreaId area = 0; area < map_.size(); ++area) {
            const Box& room = layout_.room(area);
            stamp(room, area, [&](Vec point) { return room.distance(point); });
        }
        for (const auto* links : {&isthmuses_, &channels_}) {
            for (const auto& [one, other] : *links) {
                const Vec from = layout_.room(one).centre();
                const Vec to = layout_.room(other).centre();
                stamp(bounds_of({from, to}), one, [&](Vec point) { return distance_to_segment(point, from, to) + 2; });
            }
        }
        for (int row = 0; row < relief_.rows; ++row) {
            for (int column = 0; column < relief_.columns; ++column) {
                relief_.heights.push_back(height(cells_[relief_.index(column, row)], relief_.point(column, row)));
            }
        }
        relief_.blur();
        relief_.blur();
        return relief_.contours();
    }

private:
    static constexpr double kFar = 100;

    struct Cell {
        double land = kFar;        // the distance to the nearest
        double other_land = kFar;  // to the nearest of another mass
        double sea = kFar;
        int mass = -1;
    };

    // A land link is drawn as land unless it is very long or a sea lane crosses it: then it is a line over water.
    void sort_links() {
        auto links = links_of(map_);
        const auto centre = [&](AreaId area) { return layout_.room(area).centre(); };
        const auto length = [&](const auto& link) { return (centre(link.first) - centre(link.second)).length(); };
        std::stable_sort(links.begin(), links.end(), [&](auto one, auto other) { return length(one) < length(other); });
        links.resize(std::min<std::size_t>(links.size(), 4 * map_.size()));
        const double longest = links.empty() ? 0 : std::min(900.0, 2.5 * length(links[links.size() / 2]));
        std::erase_if(links, [&](const auto& link) {
            return length(link) > longest || layout_.wrap_between(link.first, link.second) != nullptr;
        });
        std::copy_if(links.begin(), links.end(), std::back_inserter(channels_),
                     [&](const auto& link) { return map_.sea.contains(link.first); });
        std::iota(mass_of_.begin(), mass_of_.end(), 0);
        for (const auto& link : links) {
            const auto crosses = [&](const auto& lane) {
                return segments_cross(centre(link.first), centre(link.second), centre(lane.first), centre(lane.second));
            };
            if (map_.land.contains(link.second) && std::none_of(channels_.begin(), channels_.end(), crosses)) {
                isthmuses_.push_back(link);
                std::replace(mass_of_.begin(), mass_of_.end(), int{mass_of_[link.second]}, int{mass_of_[link.first]});
            }
        }
    }

    template <class Distance>
    void stamp(const Box& box, AreaId area, Distance distance) {
        const Box window = box.grown(kFar);
        const auto cell_at = [&](double offset, int count) {
            return static_cast<int>(std::clamp(offset / relief_.pitch, 0.0, 1.0 * count));
        };
        const Vec low = window.low - relief_.origin;
        const Vec high = window.high - relief_.origin;
        for (int row = cell_at(low.y, relief_.rows); row < cell_at(high.y, relief_.rows); ++row) {
            for (int column = cell_at(low.x, relief_.columns); column < cell_at(high.x, relief_.columns); ++column) {
                Cell& cell = cells_[relief_.index(column, row)];
                const double away = distance(relief_.point(column, row));
                if (map_.sea.contains(area)) {
                    cell.sea = std::min(cell.sea, away);
                    continue;
                }
                if (cell.mass != mass_of_[area]) {
                    cell.other_land = std::min(cell.other_land, std::max(cell.land, away));
                }
                if (away < cell.land) {
                    cell.land = away;
                    cell.mass = mass_of_[area];
                }
            }
        }
    }

    float height(const Cell& cell, Vec at) const {
        // A few waves that never line up make a coast look like one.
        const double bays = 4 * std::sin(at.x / 31 + 1.7 * std::sin(at.y / 43)) +
                            3 * std::sin(at.y / 23 + 1.9 * std::sin(at.x / 37)) +
                            2 * std::sin((at.x + at.y) / 11 + std::sin((at.x - at.y) / 17));
        return static_cast<float>(std::min({reach_ + bays - cell.land, (cell.sea - cell.land) / 2 + 2 + bays / 4,
                                            (cell.other_land - cell.land) / 2 - 7}));
    }

    const Map& map_;
    const MapLayout& layout_;
    double reach_;
    std::vector<int> mass_of_;
    std::vector<std::pair<AreaId, AreaId>> isthmuses_;
    std::vector<std::pair<AreaId, AreaId>> channels_;
    Relief relief_;
    std::vector<Cell> cells_;
};

void draw_land(Canvas& canvas, const Map& map, const MapLayout& layout, const Palette& palette) {
    std::vector<Polyline> loops = Surveyor(map, layout).coasts();
    // A hollow with no sea area in it is not a lake, but the middle of a continent.
    std::erase_if(loops, [&](const Polyline& loop) {
        for (const AreaId area : map.sea) {
            if (encloses(loop, layout.room(area).centre())) {
                return false;
            }
        }
        return enclosed_area(loop) < 400;
    });
    std::stable_sort(loops.begin(), loops.end(), [](const Polyline& one, const Polyline& other) {
        return std::abs(enclosed_area(one)) > std::abs(enclosed_area(other));
    });
    for (const Polyline& loop : loops) {
        canvas.curve(smooth_curve(loop, 14, {{}, layout.size()}),
                     {enclosed_area(loop) > 0 ? palette.land : palette.sea, palette.coast, 1});
    }
}

}  // namespace

Canvas draw_terrain(const Map& map, const MapLayout& layout, const Palette& palette) {
    Canvas canvas{layout.size()};
    canvas.box({{}, canvas.size}, {map.sea.empty() ? palette.land : palette.sea});
    if (!map.sea.empty()) {
        draw_land(canvas, map, layout, palette);
    }
    for (const bool by_land : {false, true}) {
        for (const auto& [one, other] : links_of(map)) {
            // Land areas come first, so the higher end tells.
            if (map.land.contains(other) == by_land) {
                for (Polyline& piece : layout.route(one, other)) {
                    canvas.line(std::move(piece), link_paint(palette, by_land));
                }
            }
        }
    }
    canvas.box({{}, canvas.size}, {{}, palette.faint, 1.2});
    return canvas;
}

Paint link_paint(const Palette& palette, bool by_land) {
    return by_land ? Paint{{}, palette.land_link, 1.8} : Paint{{}, palette.sea_link, 1.1, true};
}

}  // namespace dust
