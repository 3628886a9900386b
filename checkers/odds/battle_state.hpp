#pragma once

#include "checkers/odds/odds.hpp"

namespace dust {

// Under `optimal`, a choice must gain more than this over the default casualties, or rounding would decide.
inline constexpr double kTie = 1e-13;

// All that changes in a battle.
struct BattleState {
    BySide<Units> units{};
    Side to_roll{};
    BySide<int> misses{};
    Outcome outcome = Outcome::None;  // once it is over, `units` are the survivors, and the rest is blank
    int whole = 0;                    // where scripts can change more than this, the number of the whole State
    // The rest is for a battle with retreats.
    Side deciding = Side::Both;  // the first side that may still retreat before this roll; `Both` if neither
    BySide<int> retreats{};
    int retreated = 0;  // where they are followed, the number of the units that have retreated

    bool has_counted(int count) const { return std::max(misses.attacker, misses.defender) >= count; }
    bool operator==(const BattleState&) const = default;
};

BattleState battle_state_in(const State& state);

// Counts the chance that the battle ends in that state, or is caught in it for ever.
void add_ending(Odds& odds, const BattleState& ending, double p);

// Changes who is left on one side of the open battle, and the board with it.
void set_army(State& state, Side side, const Units& units);

// The casualties that a policy gives a shot, which for `optimal` are those it takes when nothing is better.
Units policy_losses(const Game& game, AttackKind kind, Policy policy, Units standing, int hits);

// The side that chooses the casualties of `victim`.
inline Side chooser_for(const Ruleset& rules, Side victim) {
    return rules.casualties == CasualtiesChosenBy::Owner ? victim : opposite(victim);
}

// A total order on armies: more units first.
bool larger(const Units& one, const Units& other);

// Whether a house rule can change what a roll gives.
bool bears_on_rolls(const HouseRule& rule);

// Whether any such rule could read `battle.misses`.
bool rolls_depend_on_misses(const Ruleset& rules);

}  // namespace dust
