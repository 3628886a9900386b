#pragma once

#include "checkers/fuzz/case.hpp"
#include "checkers/invariants/watch.hpp"

namespace dust {

struct Counterexample {
    Breach breach;
    Scenario scenario;  // fails the same way under `run`
    int steps_before_shrinking = 0;
};

// Shrinks a case whose last action, or whose start if it has none, brings the breach.
Counterexample counterexample_of(const Case& found, const Breach& breach);

}  // namespace dust
