#include "viz/map/links.hpp"

namespace dust {

std::vector<std::pair<AreaId, AreaId>> links_of(const Map& map) {
    std::vector<std::pair<AreaId, AreaId>> links;
    for (AreaId one = 0; one < map.size(); ++one) {
        for (const AreaId other : map.links(one)) {
            if (one < other) {
                links.emplace_back(one, other);
            }
        }
    }
    return links;
}

std::vector<int> hops_from(const Map& map, AreaId from) {
    std::vector<int> hops(map.size(), -1);
    AreaSet reached;
    AreaSet ring;
    ring.insert(from);
    for (int distance = 0; !ring.empty(); ++distance) {
        AreaSet next;
        for (const AreaId area : ring) {
            hops[area] = distance;
            next |= map.links(area);
        }
        reached |= ring;
        ring = next - reached;
    }
    return hops;
}

}  // namespace dust
