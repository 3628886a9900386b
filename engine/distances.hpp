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

inline std::vector<int> distances_from(const Map& map, AreaId start) {
    AreaSet starts;
    starts.insert(start);
    return distances_from(map, starts, map.land | map.sea);
}

// Only the areas within `radius` links of `focus`, if there is one.
struct Crop {
    AreaId focus = kNoArea;
    int radius = 1;

    AreaSet areas(const Map& map) const {
        const std::vector<int> links = focus == kNoArea ? std::vector<int>(map.size()) : distances_from(map, focus);
        return AreaSet::where(map.size(),
                              [&](AreaId area) { return links[area] < map.size() && links[area] <= radius; });
    }
};

}  // namespace dust
