#pragma once

#include "engine/engine.hpp"

// battle.*: who rolls, with how many dice, and how a battle is decided.
namespace dust {

// Puts the two sides face to face, with nothing yet decided about who rolls.
Battle& set_up_battle(State& state, PlayerId by, const Attack& attack);

void open_battle(const Game& game, State& state, PlayerId by, const Attack& attack, Events& events);

void check(const Game& game, const State& state, PlayerId by, const Roll& roll, Verdict& verdict);
void perform(const Game& game, State& state, PlayerId by, const Roll& roll, Events& events);
void offer_rolls(const Game& game, const State& state, const Scope& scope, Options& options);

// The dice that a side of the open battle would roll now, and the faces of each that would hit.
// `events`, if given, gets the house rules that had a say.
int dice_of(const Game& game, const State& state, Side side, Events* events = nullptr);
int hit_faces(const Game& game, const State& state, Side side, Events* events = nullptr);

// Closes the open battle if a side has no unit left in it. Returns whether it did.
bool close_if_decided(State& state, Events& events);

void close_battle(State& state, Outcome outcome);

}  // namespace dust
