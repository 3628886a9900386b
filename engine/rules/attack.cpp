#include "engine/rules/verb_rules.hpp"

#include "engine/holdings.hpp"
#include "engine/routes.hpp"
#include "engine/rules/area_remarks.hpp"
#include "engine/rules/battle.hpp"
#include "engine/rules/forces.hpp"
#include "engine/rules/permits.hpp"
#include "engine/rules/sequence.hpp"

namespace dust {
namespace {

DUST_REMARK(NoAttacksLeft, "attack.none-left", PlayerName player;);
DUST_REMARK(NoUnitIsAble, "attack.no-able-unit", PlayerName player; AreaName area; AttackKind kind;);
DUST_REMARK(UnitIsUnable, "attack.unable-unit", UnitName unit; AttackKind kind;);
DUST_REMARK(WrongTerrain, "attack.wrong-terrain", AreaName from; Terrain from_terrain; AreaName to; Terrain to_terrain;
            AttackKind kind;);
DUST_REMARK(TargetIsFree, "attack.free-target", AreaName area;);
DUST_REMARK(TargetIsOwn, "attack.own-target", AreaName area; PlayerName player;);
DUST_REMARK(UnderTruce, "attack.under-truce", Count round; AreaName area; bool has_centre;);
DUST_REMARK(AttackedAlready, "attack.repeated", PlayerName player; AreaName from; AreaName to;);

constexpr std::array kAttackKinds{AttackKind::Land, AttackKind::Amphibious, AttackKind::Naval, AttackKind::Shore,
                                  AttackKind::Antisub};

AreaSet reach(const Game& game, const State& state, PlayerId by, AttackKind kind, AreaId from) {
    switch (kind) {
        case AttackKind::Amphibious: return reach_by_sea_route(game, state, by, from);
        case AttackKind::Naval: return reach_by_sea(game, state, by, from);
        default: return game.map().links(from) & game.map().all(terrain_of(kind, Side::Defender));
    }
}

bool check_units(const Game& game, const State& state, PlayerId by, const Attack& attack, Verdict& verdict) {
    const Force& force = attack.force;
    const UnitId unable = force.units.first_beyond(able_to(game, force.units, attack.kind));
    if (force.units.empty() && state.owner(force.from) == by &&
        able_to(game, state.units(force.from), attack.kind).empty()) {
        verdict.refuse(Rule::AttackUnits, NoUnitIsAble{.player = by, .area = force.from, .kind = attack.kind});
        return false;
    }
    const bool there = check_force(state, by, force, Rule::AttackUnits, verdict);
    return verdict.require(Rule::AttackUnits, unable == kNoUnit, UnitIsUnable{.unit = unable, .kind = attack.kind}) &&
           there;
}

bool check_terrain(const Map& map, const Attack& attack, Verdict& verdict) {
    const Terrain from = map.terrain(attack.force.from);
    const Terrain to = map.terrain(attack.to);
    const bool fits = from == terrain_of(attack.kind, Side::Attacker) && to == terrain_of(attack.kind, Side::Defender);
    return verdict.require(
        Rule::AttackTerrain, fits,
        WrongTerrain{
            .from = attack.force.from, .from_terrain = from, .to = attack.to, .to_terrain = to, .kind = attack.kind});
}

void check_route(const Game& game, const State& state, PlayerId by, const Attack& attack, Verdict& verdict) {
    const AreaId from = attack.force.from;
    const bool joined = reach(game, state, by, attack.kind, from).contains(attack.to);
    if (attack.kind == AttackKind::Amphibious) {
        verdict.require(Rule::AttackAmphibiousRoute, joined, NoSeaRoute{.player = by, .from = from, .to = attack.to});
    } else if (attack.kind == AttackKind::Naval) {
        verdict.require(Rule::AttackNavalPath, joined, NoSeaPath{.player = by, .from = from, .to = attack.to});
    } else {
        verdict.require(Rule::AttackAdjacent, joined, NotLinked{.from = from, .to = attack.to});
    }
}

bool in_truce(const Game& game, const State& state) {
    return state.round <= game.rules().truce_rounds;
}

bool truce_covers(const Game& game, const State& state, AreaId area) {
    return state.has_centre(area) || game.map().vk.contains(area);
}

void check_target(const Game& game, const State& state, PlayerId by, const Attack& attack, Verdict& verdict) {
    verdict.require(Rule::AttackTarget, !state.is_free(attack.to), TargetIsFree{attack.to});
    verdict.require(Rule::AttackTarget, state.owner(attack.to) != by, TargetIsOwn{.area = attack.to, .player = by});
    if (in_truce(game, state)) {
        verdict.require(Rule::AttackTruce, !truce_covers(game, state, attack.to),
                        UnderTruce{.round = state.round, .area = attack.to, .has_centre = state.has_centre(attack.to)});
    }
    if (state.is_live_capital(attack.to)) {
        check_capitals_open(game, state, by, attack.to, Rule::AttackCapitalLock, verdict);
    }
    if (!game.rules().repeat_attacks) {
        verdict.require(Rule::AttackRepeat, !state.has_attacked(attack.force.from, attack.to),
                        AttackedAlready{.player = by, .from = attack.force.from, .to = attack.to});
    }
}

AreaSet targets(const Game& game, const State& state, const Scope& scope, AttackKind kind, AreaId from) {
    const PlayerId by = state.turn();
    const auto binds = [&](Rule rule) { return !is_open_to_permits(game, scope, rule); };
    const Rule route = kind == AttackKind::Amphibious ? Rule::AttackAmphibiousRoute
                       : kind == AttackKind::Naval    ? Rule::AttackNavalPath
                                                      : Rule::AttackAdjacent;
    AreaSet open;
    for (const AreaId area :
         binds(route) ? reach(game, state, by, kind, from) : game.map().all(terrain_of(kind, Side::Defender))) {
        const bool spared = (in_truce(game, state) && truce_covers(game, state, area) && binds(Rule::AttackTruce)) ||
                            (is_locked(game, state, area, by) && binds(Rule::AttackCapitalLock)) ||
                            (state.has_attacked(from, area) && binds(Rule::AttackRepeat));
        if (!state.is_free(area) && state.owner(area) != by && !spared) {
            open.insert(area);
        }
    }
    return open;
}

}  // namespace

bool is_under_truce(const Game& game, const State& state, AreaId area) {
    return state.round > 0 && in_truce(game, state) && truce_covers(game, state, area);
}

bool is_locked(const Game& game, const State& state, AreaId area, PlayerId by) {
    return state.is_live_capital(area) && !capitals_open(game, state, by);
}

AttackKind default_kind(const Map& map, const Attack& attack) {
    if (map.sea.contains(attack.force.from)) {
        return map.sea.contains(attack.to) ? AttackKind::Naval : AttackKind::Shore;
    }
    return map.sea.contains(attack.to) ? AttackKind::Antisub : AttackKind::Land;
}

void check(const Game& game, const State& state, PlayerId by, const Attack& attack, Verdict& verdict) {
    verdict.require(Rule::AttackLimit, state.attacks_left > 0, NoAttacksLeft{by});
    if (check_units(game, state, by, attack, verdict) && sides_alternate(attack.kind)) {
        check_garrison(game, state, attack.force, verdict);
    }
    if (check_terrain(game.map(), attack, verdict)) {
        check_route(game, state, by, attack, verdict);
    }
    check_target(game, state, by, attack, verdict);
}

void perform(const Game& game, State& state, PlayerId by, const Attack& attack, Events& events) {
    state.attacks_left = std::max(0, state.attacks_left - 1);
    events.push_back({Rule::AttackLimit, AttacksLeft{.player = by, .left = state.attacks_left}});
    if (!game.rules().repeat_attacks && !state.has_attacked(attack.force.from, attack.to)) {
        state.note_attack(attack.force.from, attack.to);
    }
    open_battle(game, state, by, attack, events);
}

void offer(std::type_identity<Attack>, const Game& game, const State& state, const Scope& scope, Options& options) {
    const PlayerId by = state.turn();
    for (const AreaId from : origins(game, state, scope)) {
        for (const AttackKind kind : kAttackKinds) {
            if (!scope.includes(kind_of(kind)) || game.map().terrain(from) != terrain_of(kind, Side::Attacker)) {
                continue;
            }
            const Units able = able_to(game, state.units(from), kind);
            const int most = most_that_leave(
                game, state, from, able, sides_alternate(kind) && !is_open_to_permits(game, scope, Rule::MoveGarrison));
            const AreaSet areas = most > 0 ? targets(game, state, scope, kind, from) : AreaSet{};
            if (!areas.empty()) {
                options.push_back({kind_of(kind), by, from, areas, able, most});
            }
        }
    }
}

}  // namespace dust
