#include "checkers/simulate/plans.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

constexpr double kLeastGain = 0.05;

// The few forces that are worth a thought: all that may go, all but one, half, and one.
template <class Visit>
void for_each_detachment(const Planning& p, const Option& option, Visit visit) {
    const int able = option.units.total();
    int previous = 0;
    for (const int size : {1, able / 2, able - 1, able}) {
        if (size > previous && size <= option.most) {
            previous = size;
            visit(size == 1 ? cheapest_of(p.game, option.units, 1)
                            : option.units - cheapest_of(p.game, option.units, able - size));
        }
    }
}

void plan_move(const Planning& p, const Option& option, const std::vector<double>& as_it_is) {
    for_each_detachment(p, option, [&](const Units& units) {
        const Strength moved = strength_of(p.game, units);
        const double cost =
            as_it_is[option.from] - p.valuation.prospects(option.from, p.valuation.strength(option.from) - moved);
        for (const AreaId to : option.areas) {
            const double gain = p.valuation.prospects(to, p.valuation.strength(to) + moved) - as_it_is[to] - cost;
            if (gain > kLeastGain) {
                p.propose(gain, Move{move_kind(option.kind), {option.from, units}, to});
            }
        }
    });
}

// A strike costs nothing, and is best where it may empty the target.
void plan_strike(const Planning& p, const Option& option) {
    constexpr double kWorthOfAHit = 0.3;
    const AttackKind kind = attack_kind(option.kind);
    const double hits =
        1.0 * p.game.total(option.units, dice_field(kind)) * p.game.rules().die_hits / p.game.rules().die_sides;
    for (const AreaId to : option.areas) {
        const double share = std::min(1.0, hits / p.valuation.strength(to).count);
        p.propose(kWorthOfAHit * (hits + share * share * p.valuation.worth(to)),
                  Attack{kind, {option.from, option.units}, to});
    }
}

void plan_battle(const Planning& p, const Option& option) {
    constexpr double kGoodOdds = 0.55;
    constexpr double kOddsForAGreatPrize = 0.4;
    constexpr double kGreatWish = 8;
    constexpr double kWorthOfAUnit = 0.3;
    const Strength& there = p.valuation.strength(option.from);
    for (const AreaId to : option.areas) {
        Attack attack{attack_kind(option.kind), {option.from, option.units}, to};
        const BattleConditions conditions = p.valuation.conditions(p.player, attack);
        const bool great = p.state.is_live_capital(to) || p.valuation.wishes().area[to] >= kGreatWish;
        for_each_detachment(p, option, [&](const Units& units) {
            const Strength sent = strength_of(p.game, units);
            const double chance = capture_estimate(sent, p.valuation.strength(to), conditions);
            const double exposure = p.valuation.risk(option.from, there - sent) - p.valuation.risk(option.from, there);
            const double gain = chance * p.valuation.prize(to) - (1 - chance) * kWorthOfAUnit * sent.count - exposure;
            if (chance >= (great ? kOddsForAGreatPrize : kGoodOdds) && gain > kLeastGain) {
                attack.force.units = units;
                p.propose(gain, attack);
            }
        });
    }
}

}  // namespace

Units cheapest_of(const Game& game, const Units& units, int count) {
    Units taken;
    for (auto unit = game.casualty_order().rbegin(); unit != game.casualty_order().rend(); ++unit) {
        count -= taken[*unit] = std::min(count, units[*unit]);
    }
    return taken;
}

void plan_moves(const Planning& p) {
    std::vector<double> as_it_is(p.game.area_count());
    for (const AreaId area : free_or_held_by(p.game, p.state, p.player)) {
        as_it_is[area] = p.valuation.prospects(area, p.valuation.strength(area));
    }
    for (const Option& option : p.options) {
        if (is_move(option.kind)) {
            plan_move(p, option, as_it_is);
        }
    }
}

void plan_attacks(const Planning& p) {
    for (const Option& option : p.options) {
        if (is_attack(option.kind)) {
            (is_strike(attack_kind(option.kind)) ? plan_strike : plan_battle)(p, option);
        }
    }
}

}  // namespace dust
