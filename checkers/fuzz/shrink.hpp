#pragma once

#include "checkers/fuzz/game_case.hpp"

namespace dust {

// Whether a case still shows what is being shrunk. If so, it leaves in the case only the actions that it played, up
// to the one that showed it. It may throw InputError, which counts as no.
using Shows = std::function<bool(GameCase&)>;

// The simplest case that it can find which still shows it. The effort is bounded by a count, not by the clock.
GameCase shrink(GameCase found, const Shows& shows);

}  // namespace dust
