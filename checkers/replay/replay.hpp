#pragma once

#include <functional>
#include <limits>

#include "checkers/replay/coverage.hpp"
#include "checkers/replay/failure.hpp"
#include "dsl/model/scenario.hpp"

namespace dust {

// One step as it was played. The first frame of a trace is the start, with the events of its phase's beginning.
struct Frame {
    std::optional<Action> action;
    std::vector<Remark> violations;  // none, unless the action was refused
    Events events;
    State after;
};

struct ReplayOptions {
    bool keep_frames = false;
    // Stops after this step, without the final `expect`.
    int last_step = std::numeric_limits<int>::max();
    // Is shown each frame in turn, kept or not, with the number of its step.
    std::function<void(int step, const Frame&)> watch{};
    // The frames go on past `last_step`, as far as the scenario can be played. Nothing else in the trace does.
    bool looks_ahead = false;
    // Is offered each statement that is not met, with the actual value. If it returns true, play goes on.
    std::function<bool(const Game&, const State&, const Statement&, const Value&)> repair{};
};

struct Trace {
    Game game;
    State state;    // after the last step played
    int steps = 0;  // played, including one that failed
    Coverage coverage;
    std::optional<Failure> failure{};
    std::vector<Frame> frames{};  // if they are kept: frame N is step N
};

// Plays a scenario up to its first failure, with every invariant checked at every step.
// Throws InputError for an expression that cannot be evaluated.
Trace replay(const Scenario& scenario, const ReplayOptions& options = {});

// The first `steps` steps of a scenario, which must pass, with nothing left to chance and without its final `expect`.
Scenario settled(const Scenario& scenario, int steps);

// A scenario of no steps that starts at the deal. Throws InputError if the rules and the map do not allow that.
Scenario from_the_deal(SharedRules rules, std::shared_ptr<const Map> map, std::vector<std::string> players);
Scenario from_the_deal(SharedRules rules, std::shared_ptr<const Map> map, int players);

// The scenario with one more house invariant, under an ID that is made unique.
Scenario with_invariant(Scenario scenario, const Expression& holds, const Language& language);

}  // namespace dust
