#pragma once

#include "checkers/fuzz/game_case.hpp"
#include "checkers/replay/resolve.hpp"

namespace dust {

// The engine, with one game in progress.
struct Referee {
    explicit Referee(const Scenario& setting) : game(setting.game()), state(setting.start(game, events)) {}

    bool allows(const Action& action) {
        validate(game, state, action, verdict);
        return verdict.allowed();
    }
    // Returns whether it was allowed, and so played.
    bool play(const Action& action) { return attempt(game, state, action, verdict, events); }

    Game game;
    Events events;
    State state;
    Verdict verdict;
};

// Each action that the engine refuses is marked `illegal`, with every rule that it breaks.
inline Scenario judged_scenario(const GameCase& played) {
    Scenario scenario = played.setting;
    Referee referee(played.setting);
    for (const Action& action : played.actions) {
        std::vector<Rule>& illegal = scenario.steps.emplace_back(step_for(referee.game, referee.state, action)).illegal;
        referee.play(action);
        for (const Remark& violation : referee.verdict.violations()) {
            if (std::find(illegal.begin(), illegal.end(), violation.rule) == illegal.end()) {
                illegal.push_back(violation.rule);
            }
        }
    }
    return scenario;
}

}  // namespace dust
