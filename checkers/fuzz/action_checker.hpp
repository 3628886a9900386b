#pragma once

#include "checkers/invariants/checker.hpp"

namespace dust {

// The two ways in which `legal` and `validate` can disagree. They are reported like invariants.
inline constexpr std::string_view kOfferedButRefused = "legal.offered-but-refused";
inline constexpr std::string_view kAcceptedButNotOffered = "legal.accepted-but-not-offered";

// Tries actions under every invariant, and holds each verdict against what `legal` offers.
class ActionChecker {
public:
    ActionChecker(const Game& game, const State& state) : game_(game), invariants_(game), scratch_(state) {}

    std::optional<Breach> check_start(const State& state) { return invariants_.check_state(state); }

    // Applies an action that `legal` offered.
    std::optional<Breach> play(State& state, const Action& action);
    // Tries any action, and leaves the state as it is.
    std::optional<Breach> probe(const State& state, const Action& action);

    // The same with no invariant: only whether `legal` and `validate` agree.
    std::optional<Breach> compare_with_options(const State& state, const Action& action);

    // Of the latest action.
    const Verdict& verdict() const { return verdict_; }
    const Events& events() const { return events_; }

private:
    std::optional<Breach> disagreement(const State& state, const Action& action);
    Breach refused_though_offered() const;

    const Game& game_;
    InvariantChecker invariants_;
    State scratch_;
    Verdict verdict_;
    Events events_;
    Options options_;
};

}  // namespace dust
