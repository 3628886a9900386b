#include "engine/rules/verb_rules.hpp"

#include "engine/holdings.hpp"
#include "engine/routes.hpp"
#include "engine/rules/area_remarks.hpp"
#include "engine/rules/forces.hpp"
#include "engine/rules/permits.hpp"
#include "engine/rules/sequence.hpp"

namespace dust {
namespace {

DUST_REMARK(NoMovesLeft, "move.none-left", PlayerName player;);
DUST_REMARK(WrongTerrainForMove, "move.wrong-terrain", AreaName area; Terrain terrain; MoveKind kind;);
DUST_REMARK(NoLandPath, "move.no-land-path", PlayerName player; AreaName from; AreaName to;);
DUST_REMARK(SeveralOrigins, "move.several-origins", );
DUST_REMARK(NotStrategic, "move.not-strategic", UnitName unit;);
DUST_REMARK(MoveGoesNowhere, "move.goes-nowhere", AreaName area;);
DUST_REMARK(FreeAreaTaken, "move.takes", PlayerName player; AreaName area;);

AreaSet reach(const Game& game, const State& state, PlayerId by, MoveKind kind, AreaId from) {
    switch (kind) {
        case MoveKind::Land: return reach_by_land(game, state, by, from);
        case MoveKind::Sea: return reach_by_sea(game, state, by, from);
        case MoveKind::Amphibious: return reach_by_sea_route(game, state, by, from);
        default: return game.map().land;
    }
}

bool check_terrain(const Game& game, MoveKind kind, AreaId area, Verdict& verdict) {
    return verdict.require(Rule::MoveTerrain, game.map().terrain(area) == terrain_of(kind),
                           WrongTerrainForMove{.area = area, .terrain = game.map().terrain(area), .kind = kind});
}

void check_path(const Game& game, const State& state, PlayerId by, const Move& move, Verdict& verdict) {
    const AreaId from = move.force.from;

    if (move.kind == MoveKind::Amphibious) {
        verdict.require(Rule::MoveAmphibiousRoute, reach(game, state, by, move.kind, from).contains(move.to),
                        NoSeaRoute{.player = by, .from = from, .to = move.to});
        return;
    }
    const bool joined = from == move.to || game.map().linked(from, move.to) ||
                        reach(game, state, by, move.kind, from).contains(move.to);
    if (move.kind == MoveKind::Land) {
        verdict.require(Rule::MoveLandPath, joined, NoLandPath{.player = by, .from = from, .to = move.to});
    } else {
        verdict.require(Rule::MoveSeaPath, joined, NoSeaPath{.player = by, .from = from, .to = move.to});
    }
}

void check_strategic(const Game& game, const Move& move, Verdict& verdict) {
    if (move.kind != MoveKind::Strategic) {
        if (move.force.size() > 1) {
            verdict.refuse(Rule::MoveStrategic, SeveralOrigins{});
        }
        return;
    }
    for (int i = 0; i < move.force.size(); ++i) {
        const Units& units = move.force[i].units;
        const UnitId unable = units.first_beyond(able_to(game, units, move.kind));
        verdict.require(Rule::MoveStrategic, unable == kNoUnit, NotStrategic{unable});
    }
}

void check_destination(const Game& game, const State& state, PlayerId by, const Move& move, Verdict& verdict) {
    const PlayerId holder = state.owner(move.to);
    verdict.require(Rule::MoveDestination, holder == by || holder == kNobody,
                    AreaIsHeld{.area = move.to, .holder = holder});
    for (int i = 0; i < move.force.size(); ++i) {
        verdict.require(Rule::MoveDestination, move.force[i].from != move.to, MoveGoesNowhere{move.to});
    }
    if (game.rules().locked_capitals && state.is_free(move.to) && state.is_live_capital(move.to) &&
        move.to != state.home[by]) {
        check_capitals_open(game, state, by, move.to, Rule::MoveLockedCapital, verdict);
    }
}

Rule path_rule(MoveKind kind) {
    return kind == MoveKind::Land  ? Rule::MoveLandPath
           : kind == MoveKind::Sea ? Rule::MoveSeaPath
                                   : Rule::MoveAmphibiousRoute;
}

AreaSet destinations(const Game& game, const State& state, PlayerId by, const Scope& scope) {
    AreaSet areas = free_or_held_by(game, state, by);
    if (game.rules().locked_capitals && !capitals_open(game, state, by) &&
        !is_open_to_permits(game, scope, Rule::MoveLockedCapital)) {
        for (const AreaId capital : live_capitals(state)) {
            if (state.is_free(capital) && capital != state.home[by]) {
                areas.erase(capital);
            }
        }
    }
    return areas;
}

}  // namespace

MoveKind default_kind(const Map& map, const Move& move) {
    return map.sea.contains(move.force.from) ? MoveKind::Sea : MoveKind::Land;
}

void check(const Game& game, const State& state, PlayerId by, const Move& move, Verdict& verdict) {
    verdict.require(Rule::MoveLimit, state.moves_left > 0, NoMovesLeft{by});
    bool has_units = true;
    bool terrain_fits = true;
    for (int i = 0; i < move.force.size(); ++i) {
        has_units &= check_force(state, by, move.force[i], Rule::MoveUnits, verdict);
        terrain_fits &= check_terrain(game, move.kind, move.force[i].from, verdict);
    }
    terrain_fits &= check_terrain(game, move.kind, move.to, verdict);
    check_destination(game, state, by, move, verdict);
    if (terrain_fits && move.kind != MoveKind::Strategic) {
        check_path(game, state, by, move, verdict);
    }
    check_strategic(game, move, verdict);
    for (int i = 0; i < move.force.size() && has_units; ++i) {
        if (game.map().land.contains(move.force[i].from)) {
            check_garrison(game, state, move.force[i], verdict);
        }
    }
}

void perform(const Game& /*game*/, State& state, PlayerId by, const Move& move, Events& events) {
    if (state.is_free(move.to)) {
        events.push_back({Rule::MoveDestination, FreeAreaTaken{.player = by, .area = move.to}});
    }
    for (int i = 0; i < move.force.size(); ++i) {
        state.remove(move.force[i].from, move.force[i].units);
        state.place(move.to, by, move.force[i].units);
    }
    state.moves_left = std::max(0, state.moves_left - 1);
    events.push_back({Rule::MoveLimit, MovesLeft{.player = by, .left = state.moves_left}});
}

void offer(std::type_identity<Move>, const Game& game, const State& state, const Scope& scope, Options& options) {
    const PlayerId by = state.turn();
    const AreaSet open = destinations(game, state, by, scope);
    for (const AreaId from : origins(game, state, scope)) {
        for (const MoveKind kind : {MoveKind::Land, MoveKind::Sea, MoveKind::Amphibious, MoveKind::Strategic}) {
            if (!scope.includes(kind_of(kind)) || game.map().terrain(from) != terrain_of(kind)) {
                continue;
            }
            const bool any_unit = kind == MoveKind::Strategic && is_open_to_permits(game, scope, Rule::MoveStrategic);
            const Units able = any_unit ? state.units(from) : able_to(game, state.units(from), kind);
            const int most = most_that_leave(
                game, state, from, able, kind != MoveKind::Sea && !is_open_to_permits(game, scope, Rule::MoveGarrison));
            AreaSet areas = most == 0 ? AreaSet{}
                                      : open & (is_open_to_permits(game, scope, path_rule(kind))
                                                    ? game.map().all(terrain_of(kind))
                                                    : reach(game, state, by, kind, from));
            areas.erase(from);
            if (!areas.empty()) {
                options.push_back({kind_of(kind), by, from, areas, able, most});
            }
        }
    }
}

}  // namespace dust
