#pragma once

#include "engine/rules/verb_rules.hpp"

// battle.*: who rolls, with how many dice, and how a battle is decided.
namespace dust {

// Closes the open battle if a side has no unit left in it. Returns whether it did.
bool close_if_decided(State& state, Events& events);
void close_battle(State& state, Outcome outcome);

}  // namespace dust
