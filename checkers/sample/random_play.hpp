#pragma once

#include <optional>

#include "checkers/random.hpp"
#include "engine/engine.hpp"

namespace dust {

// An action that the rules allow, house rules included, with fair dice. Nothing if no action can be found.
std::optional<Action> random_legal_action(const Game& game, const State& state, Random& random);

}  // namespace dust
