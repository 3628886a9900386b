#pragma once

#include "checkers/random.hpp"
#include "checkers/simulate/refusals.hpp"
#include "checkers/simulate/valuation.hpp"
#include "engine/engine.hpp"

namespace dust {

// Weighs a ruleset's own actions by playing them. It tries only a sample of the ways to fill one in.
class UsePlanner {
public:
    UsePlanner(const Game& game, Goals& goals, Refusals& refusals)
        : game_(game), refusals_(refusals), valuation_(game, goals), after_(game) {}

    // For an action that is due for chance.
    Action by_chance(const State& state, const Option& due, Random& chance);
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
    void note_if_missed(const State& state, const Action& forbidden, double to_beat, bool last_call);
    double standing_in(const State& state, PlayerId player, bool last_call);
    void play_out(const State& state, const Action& action);

    const Game& game_;
    Refusals& refusals_;
    BoardValuation valuation_;
    State after_;
    Options options_;
    Events events_;
    Verdict verdict_;
};

}  // namespace dust
