#include "checkers/simulate/plans.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// The open battle as a bot sees it.
struct Fight {
    explicit Fight(const Planning& p)
        : attackers(strength_of(p.game, p.state.battle->attackers)),
          defenders(strength_of(p.game, p.state.units(p.state.battle->to))),
          conditions(p.valuation.open_battle_conditions()),
          chance(capture_estimate(attackers, defenders, conditions)) {}

    Strength attackers;
    Strength defenders;
    BattleConditions conditions;
    double chance;  // of a capture
};

void plan_attackers_retreat(const Planning& p) {
    constexpr double kHopeless = 0.1;
    const Battle& battle = *p.state.battle;
    if (Fight(p).chance >= kHopeless) {
        return;
    }
    for (UnitId unit = 0; unit < p.game.unit_count(); ++unit) {
        if (battle.attackers[unit] > 0) {
            p.plans.push_back({1.0 + p.game.unit(unit).cost, Retreat{unit, battle.from}});
        }
    }
}

// The unit is saved. Against that, the area and the other defenders are likelier to fall, and its dice hit nobody.
double gain_of_saving(const Planning& p, const Fight& fight, UnitId unit) {
    constexpr double kShareOfTheirLoss = 0.5;
    const Battle& battle = *p.state.battle;
    const Units one = Units::of(unit, 1);
    const double without =
        capture_estimate(fight.attackers, fight.defenders - strength_of(p.game, one), fight.conditions);
    const double at_stake = p.valuation.worth_of(battle.to) + worth_of_units(p.game, p.state.units(battle.to) - one);
    const double hits = p.game.unit(unit).dice * fight.conditions.hit_chance.defender;
    return fight.chance * worth_of_units(p.game, one) - (without - fight.chance) * at_stake -
           kShareOfTheirLoss * hits * worth_of_units(p.game, battle.attackers) / fight.attackers.count;
}

void plan_defenders_retreat(const Planning& p) {
    constexpr double kLikelyToFall = 0.5;
    const Ruleset& rules = p.game.rules();
    const Battle& battle = *p.state.battle;
    const Units defenders = p.state.units(battle.to);
    // Those who can all leave after their own roll lose nothing by taking it.
    if (battle.to_roll == Side::Defender && rules.who_retreats == WhoRetreats::Both &&
        defenders.total() <= rules.retreat_units) {
        return;
    }
    const Fight fight(p);
    Options ways;
    for (UnitId unit = 0; unit < p.game.unit_count() && fight.chance > kLikelyToFall; ++unit) {
        const double gain = defenders[unit] > 0 ? gain_of_saving(p, fight, unit) : 0;
        if (gain <= 0) {
            continue;
        }
        if (ways.empty()) {
            legal(p.game, p.state, {.kind = ActionKind::Retreat}, ways);
        }
        for (const Option& way : ways) {
            for (const AreaId to : way.by == p.player ? way.areas : AreaSet()) {
                // Best is a free area, which it takes, and then a thin garrison with much to guard.
                p.propose(gain + p.valuation.worth_of(to) / (1 + p.state.units(to).total()), Retreat{unit, to});
            }
        }
    }
}

}  // namespace

void plan_retreats(const Planning& p) {
    (p.player == p.state.battle->players.attacker ? plan_attackers_retreat : plan_defenders_retreat)(p);
}

}  // namespace dust
