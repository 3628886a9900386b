#pragma once

#include "checkers/odds/battle_state.hpp"
#include "engine/action.hpp"
#include "engine/journal.hpp"

// What triggers and new actions have to do with a battle.
namespace dust {

// Whether it is a trigger that can run, or an action that can be due, from the attack until the battle is over.
bool acts_in_battle(const HouseRule& rule);
// Whether any of those comes after the triggers of `attack`.
bool scripts_bear_on_rolls(const Game& game);

// Of all the house rules that bear on a battle, and of the functions that they call.
std::vector<const Expression*> expressions_of_battle(const Ruleset& rules);

// The game without the triggers that follow a battle, if it has any, and without permits. It has the same states.
std::optional<Game> ending_with_the_battle(const Game& game);

// Closes a battle that was opened by hand, and gives the attack that would open it.
Action take_back_attack(State& opened);
// Plays that attack. Its triggers may end the battle.
State after_attack_triggers(const Game& game, State opened, Journal& journal);

// The outcome and the survivors of the battle that ended in a journal.
BattleState ending_in(const Game& game, const Journal& journal);

}  // namespace dust
