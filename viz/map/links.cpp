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

}  // namespace dust
