#pragma once

#include "engine/map.hpp"

namespace dust {

// In links from the nearest of `starts`, by way of `through` only. Where there is no way, it is the number of areas.
inline std::vector<int> distances_from(const Map& map, const AreaSet& starts, const AreaSet& through) {
    std::vector<int> distances(map.size(), map.size());
    AreaSet unseen = through - starts;
    AreaSet ring = starts;
    for (int distance = 0; !ring.empty(); ++distance) {
        AreaSet next;
        for (const AreaId area : ring) {
            distances[area] = distance;
            next |= map.links(area);
        }
        ring = next & unseen;
        unseen -= ring;
    }
    return distances;
}

}  // namespace dust
