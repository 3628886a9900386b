#pragma once

#include "engine/engine.hpp"

// turn.game-over, turn.battle, turn.phase and turn.player, tried in that order.
namespace dust {

// A gate that refuses is the only violation.
bool passes_gates(const State& state, const Action& action, Verdict& verdict);

}  // namespace dust
