#pragma once

#include "engine/engine.hpp"

// setup.*: the four placing phases, and the neutrals that follow them.
namespace dust {

void check(const Game& game, const State& state, PlayerId by, const Claim& claim, Verdict& verdict);
void perform(const Game& game, State& state, PlayerId by, const Claim& claim, Events& events);
void offer_claims(const Game& game, const State& state, const Scope& scope, Options& options);

// Hands the turn on after a claim, or after a centre placed in setup.
void finish_placement(const Game& game, State& state, Events& events);

// Skips players with no choice and phases with nothing left to do, up to the start of reinforcement.
void find_next_placement(const Game& game, State& state, Events& events);

}  // namespace dust
