#pragma once

#include <optional>
#include <vector>

#include "checkers/random.hpp"
#include "checkers/replay/replay.hpp"

namespace dust {

// The turn so far, kept to tell which guesses a refusal rests on. The state alone cannot: too few points may be due to
// the reading of the minimum income, and the wrong side rolling to an assumed initiative.
class RecentPlay {
public:
    // After the first `steps` steps of a scenario, which must pass.
    RecentPlay(const Scenario& scenario, int steps);

    // A step that was played, as `action`.
    void add(const Step& step, const Action& action, const State& before, const State& after);

    // The rulings on a step that comes next, as `action`. Each names the guesses that it rests on: those for which,
    // with another value, the turn so far is allowed and the step breaks neither this rule nor a new one.
    std::vector<Ruling> refusals(const Game& game, const Step& step, const Action& action,
                                 const Verdict& verdict) const;

private:
    friend void name_guesses(const Scenario& scenario, Trace& trace);

    // The rules of `verdict` that `game` lifts from the step.
    std::vector<Rule> lifted_by(const Game& game, const Step& step, const Verdict& verdict) const;

    std::shared_ptr<const Scenario> setting_;
    Random dice_;                // as the scenario's steps left them
    std::optional<State> from_;  // none for the scenario's start
    std::vector<Step> steps_;
};

// Whether a card is refused that another deck could have supplied.
bool misses_a_card(const std::vector<Remark>& violations);

// If the trace ends in a refusal, has its rulings name the guesses that they rest on.
void name_guesses(const Scenario& scenario, Trace& trace);

}  // namespace dust
