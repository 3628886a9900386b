#pragma once

#include "checkers/odds/battle_state.hpp"
#include "engine/action.hpp"
#include "engine/journal.hpp"

// What triggers and new actions have to do with a battle.
namespace dust {

// Whether it is a trigger that can run, or an action that can be due, from the attack until the battle is over.
bool acts_in_battle(const HouseRule& rule);
// Whether it comes after the triggers of `attack`, and whether any does.
bool acts_between_rolls(const HouseRule& rule);
bool scripts_bear_on_rolls(const Game& game);
// Whether it can be asked, or can run, in a battle that is open and has no retreats.
bool bears_on_open_battle(const Ruleset& rules, const HouseRule& rule);
// Whether it forbids or permits a retreat, or is triggered by one.
bool bears_on_retreats(const HouseRule& rule);

// Of all the house rules that bear on a battle, and of the functions that they call.
std::vector<const Expression*> expressions_of_battle(const Ruleset& rules, bool with_retreats = false);
// Whether any of those may read `battle.misses`.
bool battle_may_read_misses(const Ruleset& rules, bool with_retreats = false);

// The game without the triggers that follow a battle, if it has any, and with no permits but those of retreats.
// It has the same states.
std::optional<Game> ending_with_the_battle(const Game& game);

// Closes a battle that was opened by hand, and gives the attack that would open it.
Action take_back_attack(State& opened);
// Plays that attack. Its triggers may end the battle.
State after_attack_triggers(const Game& game, State opened, Journal& journal);

// Of the battle that ended in a journal: the last state in which it was open, and its outcome and survivors.
const State& last_state_of_battle(const Journal& journal);
BattleState ending_in(const Game& game, const Journal& journal);

}  // namespace dust
