#include "engine/rules/forces.hpp"

#include "engine/holdings.hpp"

namespace dust {
namespace {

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
    Facts facts{.player = by, .other = state.owner(force.from), .area = force.from};
    if (!verdict.require(rule, facts.other == by, "{player} has no units in {area}, which {other} holds", facts) ||
        !verdict.require(rule, !force.units.empty(), "no unit sets out from {area}", facts)) {
        return false;
    }
    facts.unit = force.units.first_beyond(state.units(force.from));
    if (facts.unit != kNoUnit) {
        facts.n = state.count(force.from, facts.unit);
        facts.m = force.units[facts.unit];
        verdict.refuse(rule, "{player} has {n:no|only {n}} {unit} in {area}, and sends {m}", facts);
    }
    return facts.unit == kNoUnit;
}

void check_garrison(const Game& game, const State& state, const Force& force, Verdict& verdict) {
    if (game.rules().garrison) {
        verdict.require(Rule::MoveGarrison, force.units.total() < state.units(force.from).total(),
                        "no unit would stay behind in {area}", {.area = force.from});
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
                    game.rules().lock_opens_for == LockOpensFor::Attacker
                        ? "{area} is a live capital, and {player} has {n} VP; capitals open to a player at {m}"
                        : "{area} is a live capital, and {n:nobody has any VP|{player} has {n} VP, the most of "
                          "anyone}; capitals open at {m}",
                    {.player = holder, .area = capital, .n = state.vp[holder], .m = game.rules().capital_lock});
}

}  // namespace dust
