#pragma once

#include <optional>
#include <vector>

#include "checkers/replay/replay.hpp"

namespace dust {

// What one step came to under one reading.
struct StepResult {
    State after;
    std::vector<Remark> violations{};
    std::vector<Rule> reasons{};  // those among them that refuse the step under the rules in force too
    Message error{};              // of a house rule that has no value
    bool played = false;
    bool stops = false;                        // the later steps no longer apply
    BySide<std::pair<int, Fraction>> shots{};  // the dice of those who roll next, and the chance that one hits

    // One that is refused anyway is not changed by one more reason.
    bool same_ruling(const StepResult& other) const {
        return violations.empty() == other.violations.empty() && reasons == other.reasons && error == other.error;
    }
};

// A scenario's actions as they came out under its own rules, to be tried under others: the same player, units, cards
// and hits. An `expect` plays no part, and a step that is `illegal` is judged but never played.
class Script {
public:
    // It ends with the step at which the scenario fails for any reason but an `expect`.
    explicit Script(const Scenario& scenario);

    // With what `random` gave written out.
    const Scenario& scenario() const { return scenario_; }
    int last_step() const { return static_cast<int>(frames_.size()) - 1; }
    // None for the start, which is step 0, and for a step that only expects or sets.
    const std::optional<Action>& action(int step) const { return frames_[step].action; }
    bool sets(int step) const { return !scenario_.steps[step - 1].set.empty(); }
    // Under the scenario's own rules.
    const std::vector<Remark>& violations(int step) const { return frames_[step].violations; }

    // For the start, or a step that has an action or sets. The start takes no notice of `before`.
    StepResult play(const Game& game, int step, const State& before) const;

private:
    Scenario scenario_;
    std::vector<Frame> frames_;
};

// All that an `expect` could state after the step; nothing if the step was not played.
Expectation seen_after(const Game& game, const StepResult& result);

}  // namespace dust
