#include "engine/rules/retreat.hpp"

#include "engine/holdings.hpp"
#include "engine/routes.hpp"
#include "engine/rules/battle.hpp"

namespace dust {
namespace {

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
    const Facts facts{.player = battle.players[side], .n = battle.retreats[side]};
    if (verdict.require(
            Rule::RetreatTiming, is_entitled(rules, battle, side),
            rules.who_retreats == WhoRetreats::Roller ? "{player} is not about to roll" : "{player} is the defender",
            facts)) {
        verdict.require(Rule::RetreatTiming, battle.retreats[side] < rules.retreat_units,
                        "{n:these rules allow no retreat|{player} has already retreated {n:unit} before this roll}",
                        facts);
    }
}

void check_defender_destination(const Game& game, const State& state, AreaId to, Verdict& verdict) {
    constexpr Rule kRule = Rule::RetreatDestination;
    const Map& map = game.map();
    const AreaId target = state.battle->to;
    Facts facts{.player = state.battle->players.defender, .area = target, .to = to};
    if (!verdict.require(kRule, to != kNoArea, "{player} is the defender, and must say where 'to'", facts)) {
        return;
    }
    facts.other = state.owner(to);
    if (!verdict.require(kRule, to != target, "{to} is the area under attack", facts) ||
        !verdict.require(kRule, map.terrain(to) == map.terrain(target), "{area} and {to} differ in terrain", facts) ||
        !verdict.require(kRule, facts.other == facts.player || facts.other == kNobody, "{to} is held by {other}",
                         facts) ||
        map.linked(target, to)) {
        return;
    }
    if (map.sea.contains(target)) {
        verdict.refuse(kRule, "{area} is not linked to {to}", facts);
    } else if (verdict.require(kRule, reach_by_sea_route(game, state, facts.player, target).contains(to),
                               "neither a link nor a sea route of {player} joins {area} to {to}", facts) &&
               game.rules().retreat_route == RetreatRoute::Nearest) {
        const AreaSet nearest = nearest_shores(game, state);
        verdict.require(Rule::RetreatSeaRoute, nearest.contains(to), "{area} is a shorter sea route away than {to}",
                        {.area = nearest.nth(0), .to = to});
    }
}

AreaSet destinations(const Game& game, const State& state, Side side) {
    const Battle& battle = *state.battle;
    AreaSet areas;
    if (side == Side::Attacker) {
        areas.insert(battle.from);
        return areas;
    }
    areas = game.map().links(battle.to);
    if (game.map().land.contains(battle.to)) {
        areas |= game.rules().retreat_route == RetreatRoute::Nearest
                     ? nearest_shores(game, state)
                     : reach_by_sea_route(game, state, battle.players.defender, battle.to);
    }
    return areas & retreat_areas(game, state);
}

}  // namespace

void check(const Game& game, const State& state, PlayerId by, const Retreat& retreat, Verdict& verdict) {
    const Battle& battle = *state.battle;
    const Side side = side_of(battle, by);
    const Facts facts{
        .player = by, .area = battle.from, .to = retreat.to, .unit = retreat.unit, .word = word(battle.kind).data()};
    if (!verdict.require(Rule::RetreatStrike, !is_strike(battle.kind), "the {word} attack from {area} is a strike",
                         facts)) {
        return;
    }
    check_timing(game.rules(), battle, side, verdict);
    verdict.require(Rule::RetreatUnit, state.units_in_battle(side)[retreat.unit] > 0,
                    "{player} has no {unit} in the battle", facts);
    if (side == Side::Attacker) {
        verdict.require(Rule::RetreatDestination, retreat.to == kNoArea || retreat.to == battle.from,
                        "{player} attacked from {area}, not from {to}", facts);
    } else {
        check_defender_destination(game, state, retreat.to, verdict);
    }
    if (battle.kind == AttackKind::Amphibious) {
        verdict.require(Rule::RetreatAmphibious, side == Side::Defender, "{player} came from {area} by sea", facts);
    }
    verdict.require(Rule::RetreatNeutral, by != kNeutral, "the defenders are neutral");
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
    events.push_back({Rule::RetreatDestination,
                      "1 {unit} of {player} leaves the battle for {to}",
                      {.player = by, .to = side == Side::Attacker ? battle.from : retreat.to, .unit = retreat.unit}});
    close_if_decided(state, events);
}

void offer_retreats(const Game& game, const State& state, const Scope& scope, Options& options) {
    const Battle& battle = *state.battle;
    if (!scope.includes(ActionKind::Retreat) || is_strike(battle.kind)) {
        return;
    }
    for (const Side side : kSides) {
        const bool barred =
            side == Side::Attacker ? battle.kind == AttackKind::Amphibious : battle.players.defender == kNeutral;
        if (barred || !is_entitled(game.rules(), battle, side) || battle.retreats[side] >= game.rules().retreat_units) {
            continue;
        }
        if (const AreaSet areas = destinations(game, state, side); !areas.empty()) {
            options.push_back(
                {ActionKind::Retreat, battle.players[side], kNoArea, areas, state.units_in_battle(side), 1});
        }
    }
}

}  // namespace dust
