#pragma once

#include "engine/engine.hpp"

// What follows what: phases, turns and rounds.
namespace dust {

// Enters `phase` for the player at `turn_index`, and fixes its allowance.
void begin_phase(const Game& game, State& state, Phase phase, Events& events);

void perform(const Game& game, State& state, PlayerId by, const End& end, Events& events);
void offer_endings(const State& state, const Scope& scope, Options& options);

}  // namespace dust
