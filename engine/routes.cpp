#include "engine/routes.hpp"

#include "engine/holdings.hpp"

namespace dust {
namespace {

// Spreads from an area through `passable` ones, a link at a time.
class FloodFill {
public:
    FloodFill(const Map& map, AreaId from, const AreaSet& passable)
        : map_(map), unvisited_(passable), frontier_(map.links(from) & passable) {}

    // Enters the next ring of passable areas. False once there is none.
    bool advance() {
        if (frontier_.empty()) {
            return false;
        }
        for (const AreaId area : frontier_) {
            touched_ |= map_.links(area);
        }
        unvisited_ -= frontier_;
        frontier_ = touched_;
        frontier_ &= unvisited_;
        return true;
    }
    const AreaSet& finish() {
        while (advance()) {
        }
        return touched_;
    }
    // The areas linked to one that has been entered.
    const AreaSet& touched() const { return touched_; }

private:
    const Map& map_;
    AreaSet unvisited_;
    AreaSet frontier_;
    AreaSet touched_;
};

AreaSet open_land(const Game& game, const State& state, PlayerId player) {
    return held_by(game, state, player) & game.map().land;
}

AreaSet open_seas(const Game& game, const State& state, PlayerId player) {
    return free_or_held_by(game, state, player) & game.map().sea;
}

AreaSet seas_with_transports(const Game& game, const State& state, PlayerId player) {
    AreaSet seas;
    for (const AreaId area : held_by(game, state, player) & game.map().sea) {
        for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
            if (game.unit(unit).transport && state.count(area, unit) > 0) {
                seas.insert(area);
            }
        }
    }
    return seas;
}

AreaSet reach(const Map& map, AreaId from, const AreaSet& passable, Terrain terrain) {
    AreaSet reached = map.links(from);
    reached |= FloodFill(map, from, passable).finish();
    reached &= map.all(terrain);
    reached.erase(from);
    return reached;
}

// A shortest chain that enters at least one `passable` area, or just the two ends.
std::vector<AreaId> chain(const Map& map, AreaId from, AreaId to, AreaSet passable) {
    std::vector<AreaId> previous(map.size(), kNoArea);
    std::vector<AreaId> queue{from};
    passable.erase(from);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const AreaId here = queue[next];
        if (here != from && map.linked(here, to)) {
            std::vector<AreaId> path{to};
            for (AreaId area = here; area != kNoArea; area = previous[area]) {
                path.push_back(area);
            }
            return {path.rbegin(), path.rend()};
        }
        for (const AreaId area : map.links(here) & passable) {
            passable.erase(area);
            previous[area] = here;
            queue.push_back(area);
        }
    }
    return {from, to};
}

}  // namespace

AreaSet reach_by_land(const Game& game, const State& state, PlayerId player, AreaId from) {
    return reach(game.map(), from, open_land(game, state, player), Terrain::Land);
}

AreaSet reach_by_sea(const Game& game, const State& state, PlayerId player, AreaId from) {
    return reach(game.map(), from, open_seas(game, state, player), Terrain::Sea);
}

AreaSet reach_by_sea_route(const Game& game, const State& state, PlayerId player, AreaId from) {
    AreaSet shores = FloodFill(game.map(), from, seas_with_transports(game, state, player)).finish() & game.map().land;
    shores.erase(from);
    return shores;
}

AreaSet nearest_by_sea_route(const Game& game, const State& state, PlayerId player, AreaId from,
                             const AreaSet& wanted) {
    FloodFill flood(game.map(), from, seas_with_transports(game, state, player));
    AreaSet nearest;
    while (nearest.empty() && flood.advance()) {
        nearest = flood.touched() & wanted;
        nearest.erase(from);
    }
    return nearest;
}

std::vector<std::vector<AreaId>> path_of(const Game& game, const State& state, const Action& action) {
    const Map& map = game.map();
    const auto through = [&](AreaId from, AreaId to, const AreaSet& passable) {
        return map.linked(from, to) || from == to ? std::vector{from, to} : chain(map, from, to, passable);
    };
    const AreaSet transports = seas_with_transports(game, state, action.by);
    std::vector<std::vector<AreaId>> paths;
    if (const auto* move = action.as<Move>()) {
        for (int i = 0; i < move->force.size(); ++i) {
            const AreaId from = move->force[i].from;
            switch (move->kind) {
                case MoveKind::Land: paths.push_back(through(from, move->to, open_land(game, state, action.by))); break;
                case MoveKind::Sea: paths.push_back(through(from, move->to, open_seas(game, state, action.by))); break;
                case MoveKind::Amphibious: paths.push_back(chain(map, from, move->to, transports)); break;
                case MoveKind::Strategic: paths.push_back({from, move->to}); break;
            }
        }
    } else if (const auto* attack = action.as<Attack>()) {
        const AreaId from = attack->force.from;
        const AreaSet passable = attack->kind == AttackKind::Naval ? open_seas(game, state, action.by) : AreaSet{};
        paths.push_back(attack->kind == AttackKind::Amphibious ? chain(map, from, attack->to, transports)
                                                               : through(from, attack->to, passable));
    } else if (const auto* retreat = action.as<Retreat>(); retreat != nullptr && state.battle) {
        const AreaId to = retreat->to == kNoArea ? state.battle->from : retreat->to;
        const bool naval = state.battle->kind == AttackKind::Naval;
        paths.push_back(through(state.battle->to, to, naval ? open_seas(game, state, action.by) : transports));
    }
    return paths;
}

}  // namespace dust
