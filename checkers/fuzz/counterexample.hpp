#pragma once

#include "checkers/fuzz/game_case.hpp"
#include "checkers/invariants/checker.hpp"

namespace dust {

struct Counterexample {
    Breach breach;
    Scenario scenario;  // fails the same way under `run`
    int steps_before_shrinking = 0;
};

// Shrinks a case whose last action, or whose start if it has none, brings the breach. `tick` is called all the while.
Counterexample counterexample_of(const GameCase& found, const Breach& breach, const Language& language,
                                 const std::function<void()>& tick);

}  // namespace dust
