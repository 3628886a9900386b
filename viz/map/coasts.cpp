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
        sort_links();
        for (AreaId area = 0; area < map_.size(); ++area) {
            const Box& room = layout_.room(area);
            stamp(room, area, [&](Vec point) { return room.distance(point); });
        }
        for (const auto* links : {&land_links_, &sea_links_}) {
            for (const auto& [one, other] : *links) {
                const Vec from = layout_.room(one).centre();
                const Vec to = layout_.room(other).centre();
                stamp(bounds_of({from, to}), one, [&](Vec point) { return distance_to_segment(point, from, to) + 2; });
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
        std::copy_if(links.begin(), links.end(), std::back_inserter(sea_links_),
                     [&](const auto& link) { return map_.sea.contains(link.first); });
        std::iota(mass_of_.begin(), mass_of_.end(), 0);
        for (const auto& link : links) {
            const auto crosses = [&](const auto& lane) {
                return segments_cross(centre(link.first), centre(link.second), centre(lane.first), centre(lane.second));
            };
            if (map_.land.contains(link.second) && std::none_of(sea_links_.begin(), sea_links_.end(), crosses)) {
                land_links_.push_back(link);
                std::replace(mass_of_.begin(), mass_of_.end(), int{mass_of_[link.second]}, int{mass_of_[link.first]});
            }
        }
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
        return static_cast<float>(std::min({reach_ + bays - cell.land, (cell.sea - cell.land) / 2 + 2 + bays / 4,
                                            (cell.other_land - cell.land) / 2 - 7}));
    }

    const Map& map_;
    const MapLayout& layout_;
    double reach_;
    std::vector<int> mass_of_;
    std::vector<std::pair<AreaId, AreaId>> land_links_;
    std::vector<std::pair<AreaId, AreaId>> sea_links_;
    HeightGrid grid_;
    std::vector<Cell> cells_;
};

}  // namespace

std::vector<Polyline> coasts_of(const Map& map, const MapLayout& layout) {
    return CoastBuilder(map, layout).coasts();
}

}  // namespace dust
