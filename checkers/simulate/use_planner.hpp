#pragma once

#include "checkers/random.hpp"
#include "checkers/simulate/valuation.hpp"
#include "engine/engine.hpp"

namespace dust {

// Weighs a ruleset's own actions by playing them. It tries only a sample of the ways to fill one in.
class UsePlanner {
public:
    explicit UsePlanner(const Game& game) : game_(game), valuation_(game), after_(game) {}

    // The best way to take an action that is due for a player.
    std::optional<Action> best_due(const State& state, const Option& due, Random& random);
    // The action that improves its actor's standing most, if any does. With `last_call`, the allowance is about to be
    // lost, so it costs nothing.
    std::optional<Action> helpful(const State& state, const PerPlayer<bool>& actors, bool last_call, Random& random);

private:
    struct Weighed {
        Action action;
        double gain = 0;
    };

    std::optional<Weighed> best_of(const State& state, const Option& option, bool last_call, Random& random);
    double standing_in(const State& state, PlayerId player, bool last_call);
    void play_out(const State& state, const Action& action);

    const Game& game_;
    BoardValuation valuation_;
    State after_;
    Options options_;
    Events events_;
};

}  // namespace dust
