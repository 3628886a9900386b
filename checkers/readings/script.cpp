#include "checkers/readings/script.hpp"

#include <algorithm>

#include "checkers/invariants/checker.hpp"
#include "checkers/replay/resolve.hpp"
#include "engine/engine.hpp"
#include "engine/queries.hpp"

namespace dust {

Script::Script(const Scenario& scenario) : scenario_(scenario) {
    Scenario bare = scenario;
    bare.expect = {};
    for (Step& step : bare.steps) {
        step.expect = {};
    }
    frames_ = replay(bare, {.keep_frames = true}).frames;
    for (int step = 1; step <= last_step(); ++step) {
        if (const std::optional<Action>& held = action(step)) {
            scenario_.steps[step - 1] = with_chance_held(scenario.steps[step - 1], *held);
        }
    }
}

StepResult Script::play(const Game& game, int step, const State& before) const {
    StepResult result{before};
    Events events;
    try {
        if (step == 0) {
            result.after = scenario_.start(game, events);
            result.played = true;
            return result;
        }
        if (!action(step)) {
            correct(game, result.after, scenario_.steps[step - 1].set);
            const std::optional<Breach> breach = InvariantChecker(game).check_corrected(result.after);
            result.played = true;
            return breach ? StepResult{.after = before, .error = breach->particulars, .stops = true} : result;
        }
        Verdict verdict;
        validate(game, before, *action(step), verdict);
        result.violations = verdict.violations();
        for (const Remark& reason : violations(step)) {
            if (verdict.breaks(reason.rule)) {
                result.reasons.push_back(reason.rule);
            }
        }
        const bool meant = scenario_.steps[step - 1].illegal.empty();
        result.stops = meant && !verdict.allowed();
        if (meant && verdict.allowed()) {
            apply(game, result.after, *action(step), events);
            for (const Side side : kSides) {
                if (result.after.battle && result.after.battle->rolls(side)) {
                    const auto [hits, ways] = chance_of_a_hit(game, result.after, side);
                    result.shots[side] = {dice_of(game, result.after, side), {hits, ways}};
                }
            }
            result.played = true;
        }
        return result;
    } catch (const InputError& error) {
        return {.after = before, .error = error.first().message, .stops = true};
    }
}

Expectation seen_after(const Game& game, const StepResult& result) {
    return result.played ? snapshot(game, result.after) : Expectation{};
}

}  // namespace dust
