#pragma once

#include <algorithm>

#include "checkers/replay/replay.hpp"

namespace dust {

// What one figure is about: a position, and perhaps the step that leads to it or from it.
struct FigureSubject {
    const State& shown;
    const State& before;
    const Frame* step = nullptr;

    const Action* action() const { return step != nullptr && step->action ? &*step->action : nullptr; }
    bool refused() const { return step != nullptr && !step->violations.empty(); }
    // Whether the position shown is the one that the step led to.
    bool shows_result() const { return step != nullptr && &shown == &step->after; }
    // The target of a battle that the step ended, or kNoArea. A trigger may end one in the step that opens it.
    AreaId settled_area() const {
        if (step == nullptr || refused() || step->after.battle) {
            return kNoArea;
        }
        const Attack* attack = action() == nullptr ? nullptr : action()->as<Attack>();
        return before.battle ? before.battle->to : attack != nullptr && step->after != before ? attack->to : kNoArea;
    }
    // The battle that the step opened, went on with or closed.
    const std::optional<Battle>& battle() const {
        return step != nullptr && step->after.battle ? step->after.battle : before.battle;
    }
};

// The first violation of each rule that refused a step.
inline std::vector<Remark> refusals_in(const Frame& frame) {
    std::vector<Remark> refusals;
    for (const Remark& violation : frame.violations) {
        if (std::none_of(refusals.begin(), refusals.end(),
                         [&](const Remark& known) { return known.rule == violation.rule; })) {
            refusals.push_back(violation);
        }
    }
    return refusals;
}

}  // namespace dust
