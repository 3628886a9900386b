#pragma once

#include "checkers/compare/alignment.hpp"
#include "checkers/fuzz/game_case.hpp"
#include "checkers/invariants/checker.hpp"

namespace dust {

// What a step, or the start, must state to pass under A and fail under B. Nothing, if B refuses the action.
struct Divergence {
    std::vector<Rule> illegal{};
    Expectation expect{};
};

// One game under two rulesets at once.
class Lockstep {
public:
    enum class Result : std::uint8_t { Agreed, Refused, Diverged, Unusable };

    // The setting is under A, and `b` is aligned with it.
    Lockstep(const Scenario& setting, const SharedRules& b);

    // Unusable where A itself finds fault, since a witness has to pass under A.
    Result begin();
    Result play(const Action& action);

    const Game& game(int side) const { return side == 0 ? a_.game : b_.game; }
    const State& state(int side) const { return side == 0 ? a_.state : b_.state; }
    const Divergence& divergence() const { return divergence_; }

private:
    struct Half {
        explicit Half(const Scenario& setting);

        Game game;
        Events events;
        State state;
        State before;
        InvariantChecker invariants;
        Verdict verdict;
    };

    Result compare_states();

    Half a_;
    Half b_;
    bool same_cells_;  // so that equal states mean the same
    Divergence divergence_;
};

}  // namespace dust
