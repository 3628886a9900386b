#include "engine/rules/movement.hpp"

#include "engine/holdings.hpp"
#include "engine/routes.hpp"
#include "engine/rules/forces.hpp"

namespace dust {
namespace {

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
                           "{area} is {n:land|a sea area}, and the move's kind is {word}",
                           {.area = area, .word = word(kind).data(), .n = index_of(game.map().terrain(area))});
}

void check_path(const Game& game, const State& state, PlayerId by, const Move& move, Verdict& verdict) {
    const AreaId from = move.force.from;
    const Facts facts{.player = by, .area = from, .to = move.to};
    if (move.kind == MoveKind::Amphibious) {
        verdict.require(Rule::MoveAmphibiousRoute, reach(game, state, by, move.kind, from).contains(move.to),
                        "no chain of seas with {player}'s transports joins {area} to {to}", facts);
        return;
    }
    const bool joined = from == move.to || game.map().linked(from, move.to) ||
                        reach(game, state, by, move.kind, from).contains(move.to);
    if (move.kind == MoveKind::Land) {
        verdict.require(Rule::MoveLandPath, joined,
                        "{area} is not linked to {to}, and no chain of land that {player} holds joins them", facts);
    } else {
        verdict.require(Rule::MoveSeaPath, joined,
                        "{area} is not linked to {to}, and no chain of seas that are free or {player}'s joins them",
                        facts);
    }
}

void check_strategic(const Game& game, const Move& move, Verdict& verdict) {
    if (move.kind != MoveKind::Strategic) {
        if (move.origin_count() > 1) {
            verdict.refuse(Rule::MoveStrategic, "only a strategic move has several origins");
        }
        return;
    }
    for (int i = 0; i < move.origin_count(); ++i) {
        const Units& units = move.origin(i).units;
        const UnitId unable = units.first_beyond(able_to(game, units, move.kind));
        verdict.require(Rule::MoveStrategic, unable == kNoUnit, "{unit} is not a strategic unit", {.unit = unable});
    }
}

void check_destination(const Game& game, const State& state, PlayerId by, const Move& move, Verdict& verdict) {
    const Facts facts{.other = state.owner(move.to), .to = move.to};
    verdict.require(Rule::MoveDestination, facts.other == by || facts.other == kNobody, "{to} is held by {other}",
                    facts);
    for (int i = 0; i < move.origin_count(); ++i) {
        verdict.require(Rule::MoveDestination, move.origin(i).from != move.to, "the move starts and ends in {to}",
                        facts);
    }
    if (game.rules().locked_capitals && state.is_free(move.to) && state.is_live_capital(move.to) &&
        move.to != state.home[by]) {
        check_capitals_open(game, state, by, move.to, Rule::MoveLockedCapital, verdict);
    }
}

AreaSet destinations(const Game& game, const State& state, PlayerId by) {
    AreaSet areas = free_or_held_by(game, state, by);
    if (game.rules().locked_capitals && !capitals_open(game, state, by)) {
        for (const AreaId capital : live_capitals(state)) {
            if (state.is_free(capital) && capital != state.home[by]) {
                areas.erase(capital);
            }
        }
    }
    return areas;
}

}  // namespace

void check(const Game& game, const State& state, PlayerId by, const Move& move, Verdict& verdict) {
    verdict.require(Rule::MoveLimit, state.moves_left > 0, "{player} has no moves left", {.player = by});
    bool has_units = true;
    bool terrain_fits = true;
    for (int i = 0; i < move.origin_count(); ++i) {
        has_units &= check_force(state, by, move.origin(i), Rule::MoveUnits, verdict);
        terrain_fits &= check_terrain(game, move.kind, move.origin(i).from, verdict);
    }
    terrain_fits &= check_terrain(game, move.kind, move.to, verdict);
    check_destination(game, state, by, move, verdict);
    if (terrain_fits && move.kind != MoveKind::Strategic) {
        check_path(game, state, by, move, verdict);
    }
    check_strategic(game, move, verdict);
    for (int i = 0; i < move.origin_count() && has_units; ++i) {
        if (game.map().land.contains(move.origin(i).from)) {
            check_garrison(game, state, move.origin(i), verdict);
        }
    }
}

void perform(const Game& /*game*/, State& state, PlayerId by, const Move& move, Events& events) {
    if (state.is_free(move.to)) {
        events.push_back({Rule::MoveDestination, "{player} takes {to}, which was free", {.player = by, .to = move.to}});
    }
    for (int i = 0; i < move.origin_count(); ++i) {
        state.remove(move.origin(i).from, move.origin(i).units);
        state.place(move.to, by, move.origin(i).units);
    }
    --state.moves_left;
    events.push_back({Rule::MoveLimit, "{player} has {n:move} left", {.player = by, .n = state.moves_left}});
}

void offer_moves(const Game& game, const State& state, const Scope& scope, Options& options) {
    if (state.moves_left <= 0 || (scope.kind && !is_move(*scope.kind))) {
        return;
    }
    const PlayerId by = state.turn();
    const AreaSet open = destinations(game, state, by);
    for (const AreaId from : origins(game, state, scope)) {
        for (const MoveKind kind : {MoveKind::Land, MoveKind::Sea, MoveKind::Amphibious, MoveKind::Strategic}) {
            if (!scope.includes(kind_of(kind)) || game.map().terrain(from) != terrain_of(kind)) {
                continue;
            }
            const Units able = able_to(game, state.units(from), kind);
            const int most = most_that_leave(game, state, from, able, kind != MoveKind::Sea);
            AreaSet areas = most > 0 ? reach(game, state, by, kind, from) & open : AreaSet{};
            areas.erase(from);
            if (!areas.empty()) {
                options.push_back({kind_of(kind), by, from, areas, able, most});
            }
        }
    }
}

}  // namespace dust
