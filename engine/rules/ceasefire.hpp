#pragma once

#include "engine/engine.hpp"

// ceasefire.*
namespace dust {

// Counts a roll that left both sides in the battle, and closes it if that brings a ceasefire. Returns whether it did.
void count_roll(const Ruleset& rules, Battle& battle, const Roll& roll);
// For a battle that has units on both sides, after a roll.
bool is_ceasefire_due(const Game& game, const State& state, int count_before, Events& events);
// What a ceasefire does to those who came by sea.
void settle_landing_force(const Game& game, State& state, Events& events);

}  // namespace dust
