#pragma once

#include "app/requests/judge.hpp"
#include "app/requests/support/session.hpp"
#include "checkers/replay/recent_play.hpp"

// Steps that a user types or is given to paste, outside any file.
namespace dust {

// Errors are placed under `name`. The text may start with the dash of a list.
Step read_typed_step(const Session& session, const Scenario& scenario, const std::string& name, const std::string& text,
                     bool may_lack_action = false);

// "move: {from: a, to: b}", or in braces if the step has more than its action.
std::string step_on_one_line(const Game& game, const Step& step);

// `action` is what `step` comes to in `state`, which `recent` leads to.
Judgement judgement_of(const Game& game, const State& state, const RecentPlay& recent, const Step& step,
                       const Action& action);

}  // namespace dust
