#pragma once

#include "engine/engine.hpp"
#include "engine/rules/verb_rules.hpp"

// battle.casualties and battle.shield. `victim` is the side of the open battle that is shot at.
namespace dust {

void check_casualties(const State& state, Side victim, const Shot& shot, Verdict& verdict);
void check_shields(const Game& game, const State& state, Side victim, const Shot& shot, Verdict& verdict);

// Removes the casualties that the shot states, or else the default ones.
void remove_casualties(const Game& game, State& state, Side victim, const Shot& shot, Events& events);

}  // namespace dust
