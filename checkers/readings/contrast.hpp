#pragma once

#include <vector>

#include "checkers/readings/script.hpp"
#include "checkers/replay/trial_game.hpp"

namespace dust {

// What two readings make of a step.
struct Contrast {
    int step = 0;
    Message action{};  // empty for the start
    Message without{};
    Message with{};
};

// The step at which they first part, which they must. If that is only in the count towards a ceasefire, also the
// next step at which more differs, if there is one.
std::vector<Contrast> contrasts_of(const Script& script, const Reading& without, const Reading& with);

}  // namespace dust
