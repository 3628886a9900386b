#pragma once

#include "engine/rules/verb_rules.hpp"

// setup.*: the four placing phases, and the neutrals that follow them.
namespace dust {

// Hands the turn on after a claim, or after a centre placed in setup.
void pass_placing_turn(const Game& game, State& state);
// Skips players with no choice and phases with nothing left to do. Returns whether anything is left to place.
bool find_next_placement(const Game& game, State& state, Events& events);
void place_neutrals(const Game& game, State& state, Events& events);

}  // namespace dust
