#pragma once

#include "engine/engine.hpp"

// ceasefire.*
namespace dust {

// Counts a roll that left both sides in the battle, and closes it if that brings a ceasefire. Returns whether it did.
bool close_if_ceasefire(const Game& game, State& state, const Roll& roll, Events& events);

}  // namespace dust
