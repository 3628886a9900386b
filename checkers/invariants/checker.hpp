#pragma once

#include <optional>
#include <string>

#include "checkers/invariants/transition.hpp"
#include "engine/allowed.hpp"
#include "engine/engine.hpp"
#include "words/message.hpp"

namespace dust {

// An invariant, built in or of the house, that is broken or that could not be decided.
struct Breach {
    std::string id;
    Message sentence;
    Message particulars;
    bool undecided = false;
};

// All the invariants of one Game, for one thread. Where several are broken, it gives the most specific.
class InvariantChecker {
public:
    explicit InvariantChecker(const Game& game, KeepLooking keep_looking = {})
        : game_(game), keep_looking_(std::move(keep_looking)) {}

    // For a state that play starts from.
    std::optional<Breach> check_state(const State& state);
    // For a state that a `set` has made. Nothing is asked of how it came about.
    std::optional<Breach> check_corrected(const State& state);
    // Looks only at what has changed, so `before` must have passed. It checks `after` as a state too.
    std::optional<Breach> check_transition(const State& before, const Action& action, const State& after,
                                           const Events* events = nullptr);

    // Scripts are checked by the stages of the action. Give this to `apply`, and its events to the check, or else the
    // check applies the action once more.
    Journal* journal() { return &journal_; }

    std::optional<Breach> check_refusal(const State& state, const Action& action, const Verdict& verdict) const;

    // The two halves of `check_transition`. A search comes to a state in many ways, and needs the second only once.
    std::optional<Breach> check_change(const State& before, const Action& action, const State& after,
                                       const Changes& changes, const Events* events = nullptr);
    std::optional<Breach> check_progress_and_house(const State& state);

private:
    std::optional<Breach> check_stages(const State& before, const Action& action, const State& after,
                                       const Events& events);

    const Game& game_;
    Journal journal_;
    KeepLooking keep_looking_;
    Options options_;
    Transition::Gains gains_;
};

}  // namespace dust
