#include "checkers/odds/battle_state.hpp"

#include "dsl/lua/reads.hpp"
#include "engine/queries.hpp"

namespace dust {

BattleState battle_state_in(const State& state) {
    return {{state.units_in_battle(Side::Attacker), state.units_in_battle(Side::Defender)},
            state.battle->to_roll,
            state.battle->misses};
}

void add_ending(Odds& odds, const BattleState& ending, double p) {
    odds[ending.outcome] += p;
    for (const Side side : kSides) {
        odds.survivors[side].push_back({ending.units[side], p});
    }
}

void set_army(State& state, Side side, const Units& units) {
    Battle& battle = *state.battle;
    const AreaId area = side == Side::Attacker ? battle.from : battle.to;
    state.remove(area, state.units_in_battle(side));
    state.place(area, battle.players[side], units);
    if (side == Side::Attacker) {
        battle.attackers = units;
    }
}

Units policy_losses(const Game& game, AttackKind kind, Policy policy, Units standing, int hits) {
    if ((policy == Policy::Optimal ? default_policy(game.rules()) : policy) == Policy::Costliest) {
        return losses_in_order(game, kind, standing, hits, game.casualty_order());
    }
    Units losses;
    for (int left = std::min(hits, standing.total()); left > 0;) {
        UnitId cheapest = kNoUnit;
        for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
            if (standing[unit] > 0 && !is_shielded(game, kind, standing, unit) &&
                (cheapest == kNoUnit || game.unit(unit).cost < game.unit(cheapest).cost)) {
                cheapest = unit;
            }
        }
        const int fallen = std::min(left, standing[cheapest]);
        losses[cheapest] += fallen;
        standing[cheapest] -= fallen;
        left -= fallen;
    }
    return losses;
}

bool larger(const Units& one, const Units& other) {
    if (one.total() != other.total()) {
        return one.total() > other.total();
    }
    for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
        if (one[unit] != other[unit]) {
            return one[unit] > other[unit];
        }
    }
    return false;
}

bool bears_on_rolls(const HouseRule& rule) {
    return rule.role == HouseRole::Adjust
               ? rule.value == Adjusted::Dice || rule.value == Adjusted::HitFaces || rule.value == Adjusted::Rerolls
               : rule.verbs[index_of(Verb::Roll)];
}

bool rolls_depend_on_misses(const Ruleset& rules) {
    return std::any_of(rules.house.begin(), rules.house.end(), [&](const HouseRule& rule) {
        return bears_on_rolls(rule) && reads_of(rules, rule.expression).misses;
    });
}

}  // namespace dust
