#pragma once

#include "checkers/odds/armies.hpp"
#include "checkers/odds/hit_chances.hpp"
#include "checkers/odds/roll_state.hpp"

// The fast path. A battle's state is a pair of armies and a roll state, which the engine is asked about one at a time,
// so that the transitions are loops over arrays. A property test holds it against chain.hpp.
namespace dust {

bool fits_grid(const Game& game, const State& state, Policy policy);
Odds grid_odds(const Game& game, const State& state, Policy policy, const Progress& progress = {});

// One army of each side, by its number.
using ArmyPair = BySide<int>;

class Grid {
public:
    // Throws BattleTooLarge before any long work.
    Grid(const Game& game, const State& state, Policy policy, BySide<bool> retreats = {});

    const Armies& armies(Side side) const { return side == Side::Attacker ? attackers_ : defenders_; }
    const RollStates& roll_states() const { return roll_states_; }
    int entry_count() const { return static_cast<int>(roll_states_.entries.size()); }
    bool offers_choice() const { return attackers_.offers_choice() || defenders_.offers_choice(); }
    // 1 if whoever chooses the victim's casualties wants a capture, and otherwise -1.
    double sign_of_choice(Side victim) const { return chooser_for(game_.rules(), victim) == Side::Attacker ? 1 : -1; }
    // How a battle has ended that comes to this pair, if an army is empty.
    Outcome outcome_of(ArmyPair pair) const {
        const bool defended = pair.defender != defenders_.nothing();
        return pair.attacker != attackers_.nothing() ? (defended ? Outcome::None : Outcome::Captured)
                                                     : (defended ? Outcome::Repelled : Outcome::Mutual);
    }
    // Whether a side's dice are the same in every roll state.
    bool steady() const { return steady_; }

    // A table has a cell for each entry and pair. Those of the armies that one shot can leave are next to each other.
    std::size_t cell_count() const { return pair_count_ * entry_count(); }
    std::size_t cell(int entry, ArmyPair pair) const {
        return entry * pair_count_ + (roll_states_.entries[entry].shooter == Side::Defender
                                          ? std::size_t{1} * pair.defender * attackers_.count() + pair.attacker
                                          : std::size_t{1} * pair.attacker * defenders_.count() + pair.defender);
    }

    // Chooses the pair that the functions below are about. Neither army is empty.
    void enter(ArmyPair pair);
    const HitChances& hit_chances(Side side, int roll_state) const { return *current_[steady_ ? 0 : roll_state][side]; }
    double miss_chance(int roll_state) const {
        const Side side = roll_states_.all[roll_state].to_roll;
        return side == Side::Both
                   ? hit_chances(Side::Attacker, roll_state).miss() * hit_chances(Side::Defender, roll_state).miss()
                   : hit_chances(side, roll_state).miss();
    }
    // Where roll states go round: the chance of a whole lap of misses, and whether having no dice stops the battle.
    double lap_chance() const { return miss_chance(0) * (roll_states_.all.size() > 1 ? miss_chance(1) : 1); }
    bool out_of_dice() const {
        return hit_chances(Side::Attacker, 0).dice == 0 && hit_chances(Side::Defender, 0).dice == 0;
    }

private:
    void check_limits() const;

    const Game& game_;
    State state_;
    Armies attackers_;
    Armies defenders_;
    RollStates roll_states_;
    std::size_t pair_count_;
    bool adjusted_;
    bool steady_;
    BySide<HitChanceCache> hit_chances_;
    BySide<std::vector<const HitChances*>> by_army_;  // unless house rules adjust them
    std::vector<BySide<const HitChances*>> current_;
};

// For each cell, the chance of a capture when both sides choose their best casualties. The sides alternate.
std::vector<double> best_capture_chances(Grid& grid, const Progress& progress);

}  // namespace dust
