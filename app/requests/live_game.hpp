#pragma once

#include "app/requests/judge.hpp"
#include "app/requests/run.hpp"
#include "checkers/random.hpp"
#include "checkers/replay/recent_play.hpp"

namespace dust {

// A game that a front end plays on, a step at a time. A copy plays on by itself. Each thread needs its own.
class LiveGame {
public:
    // At the end of a scenario that passed, and whose last state was kept.
    explicit LiveGame(const Result& result);

    Answer<Judgement> judge(const std::string& step, const Context& context) const;
    // Plays the step if it is allowed. If that breaks an invariant, it is an error and changes nothing.
    Answer<Judgement> play(const std::string& step, const Context& context);
    Answer<bool> holds(const std::string& expression, const Context& context) const;
    // A legal step with nothing left to chance; empty if there is none.
    Answer<std::string> random_step(std::uint64_t seed, const Context& context) const;
    // In the vocabulary of `expect`.
    Doc state() const;

private:
    std::shared_ptr<const Scenario> scenario_;
    Game game_;
    State state_;
    Random random_;
    RecentPlay recent_;
};

}  // namespace dust
