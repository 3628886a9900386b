#pragma once

#include "engine/engine.hpp"

// income.* and setup.reinforce: the points that a player gets as a phase begins.
namespace dust {

int income(const Game& game, const State& state, PlayerId player, Events& events);
int reinforcement(const Game& game, const State& state, PlayerId player, Events& events);

}  // namespace dust
