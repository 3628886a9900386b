#pragma once

#include "checkers/fuzz/game_case.hpp"
#include "checkers/invariants/checker.hpp"

namespace dust {

struct Counterexample {
    Breach breach;
    Scenario scenario;  // fails the same way under `run`
    int steps_before_shrinking = 0;
};

// Shrinks a case whose last action, or whose start if it has none, brings the breach.
Counterexample counterexample_of(const GameCase& found, const Breach& breach);

}  // namespace dust
