#include "viz/map/coasts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "viz/map/contour.hpp"
#include "viz/map/links.hpp"

namespace dust {
namespace {

// Raises land round the cards of land areas and along the links between them, and keeps it clear of the seas.
class CoastBuilder {
public:
    CoastBuilder(const Map& map, const MapLayout& layout)
        : map_(map), layout_(layout), reach_(is_roomy(layout.shown()) ? 40 : 30), mass_of_(map.size()) {
        constexpr double kMostCells = 1.5e6;
        const Vec size = layout.size();
        grid_.pitch = std::max(6.0, std::sqrt(size.x * size.y / kMostCells));
        grid_.origin = Vec{-3, -3} * grid_.pitch;
        grid_.columns = static_cast<int>(size.x / grid_.pitch) + 8;
        grid_.rows = static_cast<int>(size.y / grid_.pitch) + 8;
        cells_.resize(grid_.index(0, grid_.rows));
    }

    std::vector<Polyline> coasts() {
        find_masses();
        for (AreaId area = 0; area < map_.size(); ++area) {
            const Box& room = layout_.room(area);
            stamp(room, area, [&](Vec point) { return room.distance(point); });
        }
        for (const auto& [one, other] : links_to_follow()) {
            const bool shown = layout_.shown().contains(one) && layout_.shown().contains(other);
            const Polyline straight{layout_.room(one).centre(), layout_.room(other).centre()};
            for (const Polyline& path : shown ? layout_.route(one, other) : std::vector<Polyline>(1, straight)) {
                const std::size_t stride = path.size() > 2 ? 4 : 1;
                for (std::size_t i = stride; i < path.size(); i += stride) {
                    stamp(bounds_of({path[i - stride], path[i]}), one,
                          [&](Vec point) { return distance_to_segment(point, path[i - stride], path[i]) + 2; });
                }
            }
        }
        for (int row = 0; row < grid_.rows; ++row) {
            for (int column = 0; column < grid_.columns; ++column) {
                grid_.heights.push_back(height(cells_[grid_.index(column, row)], grid_.point(column, row)));
            }
        }
        grid_.blur();
        grid_.blur();
        return grid_.contours();
    }

    // `loops` has the largest first.
    bool agree_with_links(const std::vector<Polyline>& loops) const {
        std::vector<const Polyline*> within(map_.size());
        for (const AreaId area : layout_.shown()) {
            for (const Polyline& loop : loops) {
                within[area] = encloses(loop, layout_.room(area).centre()) ? &loop : within[area];
            }
            if ((within[area] != nullptr && enclosed_area(*within[area]) > 0) != map_.land.contains(area)) {
                return false;
            }
        }
        const AreaSet land = layout_.shown() & map_.land;
        for (const AreaId one : land) {
            for (const AreaId other : land) {
                if (within[one] == within[other]
                        ? mass_of_[one] != mass_of_[other]
                        : map_.links(one).contains(other) && layout_.wrap_between(one, other) == nullptr) {
                    return false;
                }
            }
        }
        return true;
    }

private:
    static constexpr double kFar = 100;

    struct Cell {
        double land = kFar;        // the distance to the nearest
        double other_land = kFar;  // to the nearest of another mass
        double sea = kFar;
        int mass = -1;
    };

    void find_masses() {
        std::iota(mass_of_.begin(), mass_of_.end(), 0);
        for (const auto& [one, other] : links_of(map_)) {
            if (map_.land.contains(other) && mass_of_[one] != mass_of_[other]) {
                std::replace(mass_of_.begin(), mass_of_.end(), int{mass_of_[other]}, int{mass_of_[one]});
            }
        }
    }

    // Those within one terrain. A very long one is followed only if it is by land and can be seen.
    LinkList links_to_follow() const {
        LinkList links = links_of(map_);
        const auto length = [&](const auto& link) {
            return (layout_.room(link.first).centre() - layout_.room(link.second).centre()).length();
        };
        std::stable_sort(links.begin(), links.end(), [&](auto one, auto other) { return length(one) < length(other); });
        links.resize(std::min<std::size_t>(links.size(), 4 * map_.size()));
        const double longest = links.empty() ? 0 : std::min(900.0, 2.5 * length(links[links.size() / 2]));
        const AreaSet land = layout_.shown() & map_.land;
        std::erase_if(links, [&](const auto& link) {
            return map_.terrain(link.first) != map_.terrain(link.second) ||
                   (length(link) > longest && !land.contains(link.first) && !land.contains(link.second));
        });
        return links;
    }

    template <class Distance>
    void stamp(const Box& box, AreaId area, Distance distance) {
        const Box window = box.grown(kFar);
        const auto cell_at = [&](double offset, int count) {
            return static_cast<int>(std::clamp(offset / grid_.pitch, 0.0, 1.0 * count));
        };
        const Vec low = window.low - grid_.origin;
        const Vec high = window.high - grid_.origin;
        for (int row = cell_at(low.y, grid_.rows); row < cell_at(high.y, grid_.rows); ++row) {
            for (int column = cell_at(low.x, grid_.columns); column < cell_at(high.x, grid_.columns); ++column) {
                Cell& cell = cells_[grid_.index(column, row)];
                const double away = distance(grid_.point(column, row));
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
        // Where a sea lane crosses a land link, the land wins.
        constexpr double kIsthmus = 15;
        const double by_the_sea = std::max((cell.sea - cell.land) / 2 + 2 + bays / 4, kIsthmus - cell.land);
        return static_cast<float>(
            std::min({reach_ + bays - cell.land, by_the_sea, (cell.other_land - cell.land) / 2 - 7}));
    }

    const Map& map_;
    const MapLayout& layout_;
    double reach_;
    std::vector<int> mass_of_;
    HeightGrid grid_;
    std::vector<Cell> cells_;
};

}  // namespace

std::optional<std::vector<Polyline>> coasts_of(const Map& map, const MapLayout& layout) {
    CoastBuilder builder(map, layout);
    std::vector<Polyline> loops = builder.coasts();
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
    return builder.agree_with_links(loops) ? std::optional(std::move(loops)) : std::nullopt;
}

}  // namespace dust
