#pragma once

#include <utility>
#include <vector>

#include "engine/action.hpp"
#include "engine/state.hpp"

namespace dust {

// Each way to take the first action that is due in a battle, with its chance. Throws BattleUnsolved, which names the
// action, if a player could choose how to take it, or could change what follows by taking things in another order.
std::vector<std::pair<Action, double>> what_is_due(const Game& game, const State& state);

}  // namespace dust
