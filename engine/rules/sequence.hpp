#pragma once

#include "engine/rules/verb_rules.hpp"

// What follows what: phases, turns and rounds.
namespace dust {

DUST_REMARK(MovesLeft, "move.left", PlayerName player; Count left;);
DUST_REMARK(AttacksLeft, "attack.left", PlayerName player; Count left;);

// Enters `phase` for the player at `turn_index`, and fixes its allowance.
void begin_phase(const Game& game, State& state, Phase phase, Events& events);

}  // namespace dust
