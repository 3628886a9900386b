#include "engine/rules/verb_rules.hpp"

#include "engine/holdings.hpp"
#include "engine/routes.hpp"
#include "engine/rules/area_remarks.hpp"
#include "engine/rules/permits.hpp"

namespace dust {
namespace {

DUST_REMARK(RetreatFromStrike, "retreat.from-strike", AttackKind kind; AreaName area;);
DUST_REMARK(NotEntitled, "retreat.not-entitled", PlayerName player; bool roller_only;);
DUST_REMARK(RetreatsUsed, "retreat.used", PlayerName player; Count retreated;);
DUST_REMARK(UnitNotInBattle, "retreat.no-such-unit", PlayerName player; UnitName unit;);
DUST_REMARK(NotTheOrigin, "retreat.not-the-origin", PlayerName player; AreaName from; AreaName to;);
DUST_REMARK(NoDestination, "retreat.no-destination", PlayerName player;);
DUST_REMARK(RetreatIntoBattle, "retreat.into-battle", AreaName area;);
DUST_REMARK(TerrainsDiffer, "retreat.other-terrain", AreaName from; AreaName to;);
DUST_REMARK(NoWayBack, "retreat.no-way", PlayerName player; AreaName from; AreaName to;);
DUST_REMARK(NearerShore, "retreat.nearer-shore", AreaName nearest; AreaName to;);
DUST_REMARK(CameBySea, "retreat.came-by-sea", PlayerName player; AreaName area;);
DUST_REMARK(NeutralsStay, "retreat.neutrals", );
DUST_REMARK(UnitRetreats, "retreat.leaves", PlayerName player; UnitCount unit; AreaName area;);

Side side_of(const Battle& battle, PlayerId player) {
    return player == battle.players.attacker ? Side::Attacker : Side::Defender;
}

bool is_entitled(const Ruleset& rules, const Battle& battle, Side side) {
    switch (rules.who_retreats) {
        case WhoRetreats::Roller: return battle.rolls(side);
        case WhoRetreats::Attacker: return side == Side::Attacker;
        default: return true;
    }
}

// The areas of the target's terrain, other than the target, that are free or the defender's.
AreaSet retreat_areas(const Game& game, const State& state) {
    const Battle& battle = *state.battle;
    AreaSet areas =
        free_or_held_by(game, state, battle.players.defender) & game.map().all(game.map().terrain(battle.to));
    areas.erase(battle.to);
    return areas;
}

AreaSet nearest_shores(const Game& game, const State& state) {
    return nearest_by_sea_route(game, state, state.battle->players.defender, state.battle->to,
                                retreat_areas(game, state));
}

void check_timing(const Ruleset& rules, const Battle& battle, Side side, Verdict& verdict) {
    const PlayerId player = battle.players[side];
    if (verdict.require(Rule::RetreatTiming, is_entitled(rules, battle, side),
                        NotEntitled{.player = player, .roller_only = rules.who_retreats == WhoRetreats::Roller})) {
        verdict.require(Rule::RetreatTiming, battle.retreats[side] < rules.retreat_units,
                        RetreatsUsed{.player = player, .retreated = battle.retreats[side]});
    }
}

void check_defender_destination(const Game& game, const State& state, AreaId to, Verdict& verdict) {
    constexpr Rule kRule = Rule::RetreatDestination;
    const Map& map = game.map();
    const AreaId target = state.battle->to;
    const PlayerId player = state.battle->players.defender;
    if (!verdict.require(kRule, to != kNoArea, NoDestination{player})) {
        return;
    }
    const PlayerId holder = state.owner(to);
    if (!verdict.require(kRule, to != target, RetreatIntoBattle{to}) ||
        !verdict.require(kRule, map.terrain(to) == map.terrain(target), TerrainsDiffer{.from = target, .to = to}) ||
        !verdict.require(kRule, holder == player || holder == kNobody, AreaIsHeld{.area = to, .holder = holder}) ||
        map.linked(target, to)) {
        return;
    }
    if (map.sea.contains(target)) {
        verdict.refuse(kRule, NotLinked{.from = target, .to = to});
    } else if (verdict.require(kRule, reach_by_sea_route(game, state, player, target).contains(to),
                               NoWayBack{.player = player, .from = target, .to = to}) &&
               game.rules().retreat_route == RetreatRoute::Nearest) {
        const AreaSet nearest = nearest_shores(game, state);
        verdict.require(Rule::RetreatSeaRoute, nearest.contains(to), NearerShore{.nearest = nearest.nth(0), .to = to});
    }
}

AreaSet destinations(const Game& game, const State& state, Side side, const Scope& scope) {
    const Battle& battle = *state.battle;
    AreaSet areas;
    if (side == Side::Attacker) {
        areas.insert(battle.from);
        return areas;
    }
    areas = game.map().links(battle.to);
    if (game.map().land.contains(battle.to)) {
        areas |= game.rules().retreat_route == RetreatRoute::Nearest &&
                         !is_open_to_permits(game, scope, Rule::RetreatSeaRoute)
                     ? nearest_shores(game, state)
                     : reach_by_sea_route(game, state, battle.players.defender, battle.to);
    }
    return areas & retreat_areas(game, state);
}

}  // namespace

bool may_retreat(const Ruleset& rules, const Battle& battle, Side side) {
    const bool barred =
        side == Side::Attacker ? battle.kind == AttackKind::Amphibious : battle.players.defender == kNeutral;
    return !is_strike(battle.kind) && !barred && is_entitled(rules, battle, side) &&
           battle.retreats[side] < rules.retreat_units;
}

AreaId destination_of(const State& state, PlayerId by, const Retreat& retreat) {
    return retreat.to == kNoArea && state.battle && by == state.battle->players.attacker ? state.battle->from
                                                                                         : retreat.to;
}

void check(const Game& game, const State& state, PlayerId by, const Retreat& retreat, Verdict& verdict) {
    const Battle& battle = *state.battle;
    const Side side = side_of(battle, by);

    if (!verdict.require(Rule::RetreatStrike, !is_strike(battle.kind),
                         RetreatFromStrike{.kind = battle.kind, .area = battle.from})) {
        return;
    }
    check_timing(game.rules(), battle, side, verdict);
    verdict.require(Rule::RetreatUnit, state.units_in_battle(side)[retreat.unit] > 0,
                    UnitNotInBattle{.player = by, .unit = retreat.unit});
    if (side == Side::Attacker) {
        verdict.require(Rule::RetreatDestination, retreat.to == kNoArea || retreat.to == battle.from,
                        NotTheOrigin{.player = by, .from = battle.from, .to = retreat.to});
    } else {
        check_defender_destination(game, state, retreat.to, verdict);
    }
    if (battle.kind == AttackKind::Amphibious) {
        verdict.require(Rule::RetreatAmphibious, side == Side::Defender, CameBySea{.player = by, .area = battle.from});
    }
    verdict.require(Rule::RetreatNeutral, by != kNeutral, NeutralsStay{});
}

void perform(const Game& /*game*/, State& state, PlayerId by, const Retreat& retreat, Events& events) {
    Battle& battle = *state.battle;
    const Side side = side_of(battle, by);
    ++battle.retreats[side];
    if (side == Side::Attacker) {
        --battle.attackers[retreat.unit];
    } else {
        state.remove(battle.to, Units::of(retreat.unit, 1));
        state.place(retreat.to, by, Units::of(retreat.unit, 1));
    }
    events.push_back(
        {Rule::RetreatDestination,
         UnitRetreats{.player = by, .unit = {retreat.unit, 1}, .area = destination_of(state, by, retreat)}});
}

void offer(std::type_identity<Retreat>, const Game& game, const State& state, const Scope& scope, Options& options) {
    const Battle& battle = *state.battle;
    for (const Side side : kSides) {
        if (!may_retreat(game.rules(), battle, side) &&
            (is_strike(battle.kind) || !scope.with_permits || !game.permits(Verb::Retreat))) {
            continue;
        }
        if (const AreaSet areas = destinations(game, state, side, scope); !areas.empty()) {
            options.push_back(
                {ActionKind::Retreat, battle.players[side], kNoArea, areas, state.units_in_battle(side), 1});
        }
    }
}

}  // namespace dust
