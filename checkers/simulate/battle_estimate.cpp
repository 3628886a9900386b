#include "checkers/simulate/battle_estimate.hpp"

#include <cmath>

#include "engine/queries.hpp"

namespace dust {

Strength strength_of(const Game& game, const Units& units) {
    Strength strength;
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        const double count = units[unit];
        strength = strength + Strength{count, count * game.unit(unit).dice, count * game.unit(unit).initiative};
    }
    return strength;
}

double hit_chance_of(const Game& game, const State& state, Side side) {
    const auto [hits, ways] = chance_of_a_hit(game, state, side);
    return static_cast<double>(hits) / static_cast<double>(ways);
}

// Lanchester's square law: a side is worth the hits that it rolls at each of its sizes, added up. The constants were
// fitted to the exact odds, and a test holds the estimate near them.
double capture_estimate(const Strength& attackers, const Strength& defenders, const BattleConditions& conditions) {
    constexpr double kSharpness = 2.5;
    constexpr double kCeasefires = 1.5;
    if (attackers.count <= 0 || defenders.count <= 0) {
        return attackers.count > 0 ? 1 : 0;
    }
    const BySide<Strength> sides{attackers, defenders};
    BySide<double> dice;
    BySide<double> worth;
    for (const Side side : kSides) {
        dice[side] = std::max(0.0, sides[side].dice + conditions.extra_dice[side]);
        const double at_every_size =
            sides[side].dice * (sides[side].count + 1) / 2 + conditions.extra_dice[side] * sides[side].count;
        worth[side] = conditions.hit_chance[side] * std::max(0.0, at_every_size);
    }
    if (worth.attacker <= 0) {
        return 0;
    }
    if (!conditions.together) {
        const auto initiative = [&](Side side) {
            return std::max(0.0, sides[side].initiative + conditions.extra_initiative[side]);
        };
        const Side first = conditions.first.value_or(
            initiative(Side::Attacker) > initiative(Side::Defender) ? Side::Attacker : Side::Defender);
        worth[first] +=
            conditions.hit_chance.attacker * dice.attacker * conditions.hit_chance.defender * dice.defender / 2;
    }
    const double lead = (worth.attacker - worth.defender) / (worth.attacker + worth.defender);
    const double z_squared = lead * lead * kSharpness * (attackers.count + defenders.count);
    const double wins = 0.5 + std::copysign(std::sqrt(z_squared / (1 + z_squared)), lead) / 2;
    const double all_dice = dice.attacker + dice.defender;
    return conditions.ceasefires ? wins * all_dice * all_dice / (all_dice * all_dice + kCeasefires) : wins;
}

}  // namespace dust
