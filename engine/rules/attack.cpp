#include "engine/rules/attack.hpp"

#include "engine/holdings.hpp"
#include "engine/routes.hpp"
#include "engine/rules/battle.hpp"
#include "engine/rules/forces.hpp"

namespace dust {
namespace {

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
    Facts facts{.player = by, .area = force.from, .word = word(attack.kind).data()};
    facts.unit = force.units.first_beyond(able_to(game, force.units, attack.kind));
    if (force.units.empty() && state.owner(force.from) == by &&
        able_to(game, state.units(force.from), attack.kind).empty()) {
        verdict.refuse(Rule::AttackUnits, "none of {player}'s units in {area} can take part in {word} attacks", facts);
        return false;
    }
    const bool there = check_force(state, by, force, Rule::AttackUnits, verdict);
    return verdict.require(Rule::AttackUnits, facts.unit == kNoUnit, "{unit} cannot take part in {word} attacks",
                           facts) &&
           there;
}

bool check_terrain(const Map& map, const Attack& attack, Verdict& verdict) {
    const Terrain from = map.terrain(attack.force.from);
    const Terrain to = map.terrain(attack.to);
    return verdict.require(
        Rule::AttackTerrain,
        from == terrain_of(attack.kind, Side::Attacker) && to == terrain_of(attack.kind, Side::Defender),
        "{area} is {n:land|a sea area} and {to} is {m:land|a sea area}, but the attack's kind is {word}",
        {.area = attack.force.from,
         .to = attack.to,
         .word = word(attack.kind).data(),
         .n = index_of(from),
         .m = index_of(to)});
}

void check_route(const Game& game, const State& state, PlayerId by, const Attack& attack, Verdict& verdict) {
    const bool joined = reach(game, state, by, attack.kind, attack.force.from).contains(attack.to);
    const Facts facts{.player = by, .area = attack.force.from, .to = attack.to};
    if (attack.kind == AttackKind::Amphibious) {
        verdict.require(Rule::AttackAmphibiousRoute, joined,
                        "no chain of seas with {player}'s transports joins {area} to {to}", facts);
    } else if (attack.kind == AttackKind::Naval) {
        verdict.require(Rule::AttackNavalPath, joined,
                        "{area} is not linked to {to}, and no chain of seas that are free or {player}'s joins them",
                        facts);
    } else {
        verdict.require(Rule::AttackAdjacent, joined, "{area} is not linked to {to}", facts);
    }
}

bool in_truce(const Game& game, const State& state) {
    return state.round <= game.rules().truce_rounds;
}

bool truce_covers(const Game& game, const State& state, AreaId area) {
    return state.has_centre(area) || game.map().vk.contains(area);
}

void check_target(const Game& game, const State& state, PlayerId by, const Attack& attack, Verdict& verdict) {
    const Facts facts{.player = by, .area = attack.force.from, .to = attack.to, .n = state.round};
    verdict.require(Rule::AttackTarget, !state.is_free(attack.to), "{to} is free, so there is nobody to attack", facts);
    verdict.require(Rule::AttackTarget, state.owner(attack.to) != by, "{to} is {player}'s own", facts);
    if (in_truce(game, state)) {
        verdict.require(Rule::AttackTruce, !truce_covers(game, state, attack.to),
                        state.has_centre(attack.to) ? "it is round {n}, and {to} has a centre"
                                                    : "it is round {n}, and {to} is a VK deposit",
                        facts);
    }
    if (state.is_live_capital(attack.to)) {
        check_capitals_open(game, state, by, attack.to, Rule::AttackCapitalLock, verdict);
    }
    if (!game.rules().repeat_attacks) {
        verdict.require(Rule::AttackRepeat, !state.has_attacked(attack.force.from, attack.to),
                        "{player} has already attacked {to} from {area} in this turn", facts);
    }
}

AreaSet targets(const Game& game, const State& state, PlayerId by, AttackKind kind, AreaId from) {
    AreaSet open;
    for (const AreaId area : reach(game, state, by, kind, from)) {
        const bool spared = (in_truce(game, state) && truce_covers(game, state, area)) ||
                            (state.is_live_capital(area) && !capitals_open(game, state, by));
        if (!state.is_free(area) && state.owner(area) != by && !spared && !state.has_attacked(from, area)) {
            open.insert(area);
        }
    }
    return open;
}

}  // namespace

AttackKind default_attack_kind(const Map& map, AreaId from, AreaId to) {
    if (map.sea.contains(from)) {
        return map.sea.contains(to) ? AttackKind::Naval : AttackKind::Shore;
    }
    return map.sea.contains(to) ? AttackKind::Antisub : AttackKind::Land;
}

void check(const Game& game, const State& state, PlayerId by, const Attack& attack, Verdict& verdict) {
    verdict.require(Rule::AttackLimit, state.attacks_left > 0, "{player} has no attacks left", {.player = by});
    if (check_units(game, state, by, attack, verdict) && sides_alternate(attack.kind)) {
        check_garrison(game, state, attack.force, verdict);
    }
    if (check_terrain(game.map(), attack, verdict)) {
        check_route(game, state, by, attack, verdict);
    }
    check_target(game, state, by, attack, verdict);
}

void perform(const Game& game, State& state, PlayerId by, const Attack& attack, Events& events) {
    --state.attacks_left;
    events.push_back({Rule::AttackLimit, "{player} has {n:attack} left", {.player = by, .n = state.attacks_left}});
    if (!game.rules().repeat_attacks) {
        state.note_attack(attack.force.from, attack.to);
    }
    open_battle(game, state, by, attack, events);
}

void offer_attacks(const Game& game, const State& state, const Scope& scope, Options& options) {
    if (state.attacks_left <= 0 || (scope.kind && !is_attack(*scope.kind))) {
        return;
    }
    const PlayerId by = state.turn();
    for (const AreaId from : origins(game, state, scope)) {
        for (const AttackKind kind : kAttackKinds) {
            if (!scope.includes(kind_of(kind)) || game.map().terrain(from) != terrain_of(kind, Side::Attacker)) {
                continue;
            }
            const Units able = able_to(game, state.units(from), kind);
            const int most = most_that_leave(game, state, from, able, sides_alternate(kind));
            const AreaSet areas = most > 0 ? targets(game, state, by, kind, from) : AreaSet{};
            if (!areas.empty()) {
                options.push_back({kind_of(kind), by, from, areas, able, most});
            }
        }
    }
}

}  // namespace dust
