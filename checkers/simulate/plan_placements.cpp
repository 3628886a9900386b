#include "checkers/simulate/plans.hpp"

namespace dust {
namespace {

// In land links. Where there is no way by land, it is the number of areas.
std::vector<int> land_distances_from(const Map& map, AreaId start) {
    std::vector<int> distances(map.size(), map.size());
    AreaSet ring;
    if (start != kNoArea) {
        ring.insert(start);
    }
    AreaSet unseen = map.land - ring;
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

double site_appeal(const Planning& p, AreaId area, int distance_from_home) {
    const Map& map = p.game.map();
    const AreaSet own = held_by(p.game, p.state, p.player);
    const AreaSet beside = map.links(area) & map.land;
    const double near_home = 6.0 / (1 + distance_from_home);
    const double joined = (beside & own).empty() ? 0 : 1;
    if (p.state.phase == Phase::PlaceCentres) {
        return near_home + joined + p.valuation.worth(area) / 4 + std::min(2, (beside - own).size()) / 2.0;
    }
    return near_home + joined + (beside & map.vk).size();
}

}  // namespace

void plan_placements(const Planning& p) {
    const std::vector<int> distances = land_distances_from(p.game.map(), p.state.home[p.player]);
    for (const Option& option : p.options) {
        for (const AreaId area : option.areas) {
            // Any capital is as likely as another, so that wins by capital tell of the map and not of the bots' taste.
            const double gain = p.state.phase == Phase::ClaimCapital ? 1 : site_appeal(p, area, distances[area]);
            p.propose(gain + p.tie_breaker(),
                      option.kind == ActionKind::Claim ? ActionBody(Claim{area}) : ActionBody(Build{area}));
        }
    }
}

}  // namespace dust
