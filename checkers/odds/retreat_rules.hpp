#pragma once

#include "checkers/odds/battle_state.hpp"
#include "engine/action.hpp"

// What the rules let a side retreat, and what house rules can make of that.
namespace dust {

// The retreats that the engine allows a side now. Unless `everywhere`, each unit has only its first destination.
std::vector<Action> allowed_retreats(const Game& game, const State& state, Side side, bool everywhere = false);

// The areas to which a side could retreat before some roll of this battle, unless a house rule forbids it.
AreaSet retreat_destinations(const Game& game, State state, Side side);

// A rule that keeps a side from retreating now. If it has nowhere to go, that is retreat.destination.
std::optional<Rule> rule_against_retreat(const Game& game, const State& state, Side side);

// The parts of a battle that house rules may read. In doubt, they read all.
struct BattleReads {
    bool armies = false;
    bool misses = false;
    bool to_roll = false;
    bool holders_outside = false;  // of areas other than the origin and the target
    bool units_outside = false;    // that are not in the battle; an effect may also change those
};

// Of the rules that forbid or permit a retreat, or are triggered by one.
BattleReads reads_of_retreat_rules(const Ruleset& rules);

// The first house rule to which it could matter, in this battle, which units have retreated and where to.
const HouseRule* rule_that_sees_the_retreated(const Game& game, const State& state);

// What the solvers compare: the points that the attacker keeps, less the defender's, plus the worth of a capture.
inline double payoff_of(const BySide<int>& points_kept, Outcome outcome, double worth) {
    return points_kept.attacker - points_kept.defender + (outcome == Outcome::Captured ? worth : 0);
}

// No payoff of the open battle is farther from 0, unless units join it. Rounding errors grow with it.
double payoff_scale(const Game& game, const State& state, double worth);

}  // namespace dust
