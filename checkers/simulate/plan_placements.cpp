#include "checkers/simulate/plans.hpp"
#include "engine/distances.hpp"

namespace dust {
namespace {

double site_appeal(const Planning& p, AreaId area, int distance_from_home) {
    const Map& map = p.game.map();
    const AreaSet own = held_by(p.game, p.state, p.player);
    const AreaSet beside = map.links(area) & map.land;
    const double near_home = 6.0 / (1 + distance_from_home);
    const double joined = (beside & own).empty() ? 0 : 1;
    if (p.state.phase == Phase::PlaceCentres) {
        return near_home + joined + p.valuation.worth(area) / 4 + std::min(2, (beside - own).size()) / 2.0;
    }
    return near_home + joined + (beside & map.vk).size() + p.valuation.wishes().area[area];
}

}  // namespace

void plan_placements(const Planning& p) {
    const AreaSet home =
        AreaSet::where(p.game.area_count(), [&](AreaId area) { return area == p.state.home[p.player]; });
    const std::vector<int> distances = distances_from(p.game.map(), home, p.game.map().land);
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
