#pragma once

#include <vector>

#include "engine/engine.hpp"

namespace dust {

// The permits without which the built-in rules would refuse an action that is past the gates. None if they allow it
// anyway, or refuse it all the same.
std::vector<Rule> permits_used(const Game& game, const State& state, const Action& action);

}  // namespace dust
