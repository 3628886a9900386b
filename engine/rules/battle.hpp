#pragma once

#include "engine/rules/verb_rules.hpp"

// battle.*: who rolls, with how many dice, and how a battle is decided.
namespace dust {

// It does nothing unless a player holds `from` and somebody else holds `to`.
void open_bombard(State& state, Rule rule, AreaId from, AreaId to, int dice, Events& events);

// Closes the open battle if it is over. The ceasefire count before the roll is given if one has just been made.
void close_if_over(const Game& game, State& state, bool called_off, std::optional<int> count_before_roll,
                   Events& events);

}  // namespace dust
