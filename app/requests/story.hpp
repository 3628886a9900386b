#pragma once

#include <string>
#include <vector>

#include "checkers/replay/replay.hpp"
#include "dsl/write/doc.hpp"
#include "words/terms.hpp"

// A replay, told step by step.
namespace dust {

struct ToldRemark {
    std::string rule;
    Message text;
};

struct ToldStep {
    Message what;  // the action, or what a step without one is for
    Message note{};
    std::vector<ToldRemark> refusals{};
    std::vector<ToldRemark> events{};
};

// The trace has its frames. Step 0 is the start. A long game is told a step at a time, to save memory.
ToldStep tell_step(const Scenario& scenario, const Trace& trace, int step);
ToldStep tell_step(const Scenario& scenario, const Game& game, int step, const State& before, const Frame& frame,
                   Naming naming = Naming::Declared);

// Every step, each with what it changed in the vocabulary of `expect`. The start has the whole state.
Doc trace_doc(const Scenario& scenario, const Trace& trace);

// The actions of a scenario, up to the one that fails.
std::vector<Message> told_actions(const Scenario& scenario);

// "round 2, phase combat"
Message round_and_phase(const State& state);

}  // namespace dust
