#include "engine/rules/forces.hpp"

#include "engine/holdings.hpp"

namespace dust {
namespace {

DUST_REMARK(OriginNotHeld, "force.origin-not-held", PlayerName player; AreaName area; PlayerName holder;);
DUST_REMARK(ForceIsEmpty, "force.empty", AreaName area;);
DUST_REMARK(ForceNotThere, "force.not-there", PlayerName player; AreaName area; UnitName unit; UnitCount there;
            Count sent;);
DUST_REMARK(NoGarrison, "force.no-garrison", AreaName area;);
DUST_REMARK(CapitalIsLocked, "force.capital-locked", AreaName area; PlayerName player; Count vp; Count needed;
            bool own_vp_count;);

// The player whose VP decide whether capitals are open to `by`.
PlayerId deciding_player(const Game& game, const State& state, PlayerId by) {
    if (game.rules().lock_opens_for == LockOpensFor::Attacker) {
        return by;
    }
    return static_cast<PlayerId>(std::max_element(state.vp.begin(), state.vp.end()) - state.vp.begin());
}

}  // namespace

AreaSet origins(const Game& game, const State& state, const Scope& scope) {
    if (scope.from == kNoArea) {
        return held_by(game, state, state.turn());
    }
    AreaSet one;
    if (state.owner(scope.from) == state.turn()) {
        one.insert(scope.from);
    }
    return one;
}

Units able_to(const Game& game, const Units& units, MoveKind kind) {
    if (kind == MoveKind::Strategic) {
        return game.only(units, [](const UnitType& type) { return type.strategic; });
    }
    return game.only(units, terrain_of(kind));
}

Units able_to(const Game& game, const Units& units, AttackKind kind) {
    switch (kind) {
        case AttackKind::Shore: return game.only(units, [](const UnitType& type) { return type.shore_dice > 0; });
        case AttackKind::Antisub: return game.only(units, [](const UnitType& type) { return type.antisub_dice > 0; });
        case AttackKind::Naval: return game.only(units, Terrain::Sea);
        default: return game.only(units, Terrain::Land);
    }
}

bool check_force(const State& state, PlayerId by, const Force& force, Rule rule, Verdict& verdict) {
    const PlayerId holder = state.owner(force.from);
    if (!verdict.require(rule, holder == by, OriginNotHeld{.player = by, .area = force.from, .holder = holder}) ||
        !verdict.require(rule, !force.units.empty(), ForceIsEmpty{force.from})) {
        return false;
    }
    const UnitId lacking = force.units.first_beyond(state.units(force.from));
    if (lacking != kNoUnit) {
        verdict.refuse(rule, ForceNotThere{.player = by,
                                           .area = force.from,
                                           .unit = lacking,
                                           .there = {lacking, state.count(force.from, lacking)},
                                           .sent = force.units[lacking]});
    }
    return lacking == kNoUnit;
}

void check_garrison(const Game& game, const State& state, const Force& force, Verdict& verdict) {
    if (game.rules().garrison) {
        verdict.require(Rule::MoveGarrison, force.units.total() < state.units(force.from).total(),
                        NoGarrison{force.from});
    }
}

int most_that_leave(const Game& game, const State& state, AreaId from, const Units& able, bool garrisoned) {
    return garrisoned && game.rules().garrison ? std::min(able.total(), state.units(from).total() - 1) : able.total();
}

bool capitals_open(const Game& game, const State& state, PlayerId by) {
    return state.vp[deciding_player(game, state, by)] >= game.rules().capital_lock;
}

void check_capitals_open(const Game& game, const State& state, PlayerId by, AreaId capital, Rule rule,
                         Verdict& verdict) {
    const PlayerId holder = deciding_player(game, state, by);
    verdict.require(rule, capitals_open(game, state, by),
                    CapitalIsLocked{.area = capital,
                                    .player = holder,
                                    .vp = state.vp[holder],
                                    .needed = game.rules().capital_lock,
                                    .own_vp_count = game.rules().lock_opens_for == LockOpensFor::Attacker});
}

}  // namespace dust
