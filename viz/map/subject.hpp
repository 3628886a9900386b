#pragma once

#include "checkers/replay/replay.hpp"

namespace dust {

// What one figure is about: a position, and perhaps the step that leads to it or from it.
struct FigureSubject {
    const State& shown;
    const State& before;
    const Frame* step = nullptr;

    const Action* action() const { return step != nullptr && step->action ? &*step->action : nullptr; }
    bool refused() const { return step != nullptr && !step->violations.empty(); }
    // The battle that the step opened, went on with or closed.
    const std::optional<Battle>& battle() const {
        return step != nullptr && step->after.battle ? step->after.battle : before.battle;
    }
};

}  // namespace dust
