#pragma once

#include "engine/rules/verb_rules.hpp"

// setup.*: the four placing phases, and the neutrals that follow them.
namespace dust {

// Hands the turn on after a claim, or after a centre placed in setup.
void finish_placement(const Game& game, State& state, Events& events);
// Skips players with no choice and phases with nothing left to do, up to the start of reinforcement.
void find_next_placement(const Game& game, State& state, Events& events);

}  // namespace dust
