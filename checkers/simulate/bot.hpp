#pragma once

#include <utility>

#include "checkers/simulate/plans.hpp"
#include "checkers/simulate/use_planner.hpp"

namespace dust {

// Plays for any seat, one action ahead: it expands, builds, attacks when the odds are good, and goes for capitals.
// It knows units only by their fields, so it plays any ruleset on any map. For one thread.
class Bot {
public:
    explicit Bot(const Game& game) : game_(game), valuation_(game), uses_(game), scratch_(game) {}

    // Each of these gives an action that the rules allow, or nothing.

    // A card from the player's hand.
    std::optional<Action> play_card(const State& state, PlayerId player, Random& random);
    // For the player whose turn it is, with no battle open. A card that it buys is drawn by `chance`.
    std::optional<Action> act(const State& state, Random& random, Random& chance);
    // For the attacker of the open battle, once that is all but lost.
    std::optional<Action> retreat(const State& state);

    UsePlanner& uses() { return uses_; }
    // The house rules that have refused a plan since the last call, once for each plan.
    std::vector<Rule> take_refusals() { return std::exchange(refusals_, {}); }

private:
    std::optional<Action> if_allowed(const State& state, Action action);
    std::optional<Action> best_allowed(const State& state, PlayerId by, Random& chance);

    const Game& game_;
    BoardValuation valuation_;
    UsePlanner uses_;
    State scratch_;
    Options options_;
    Verdict verdict_;
    std::vector<Plan> plans_;
    std::vector<Rule> refusals_;
};

}  // namespace dust
