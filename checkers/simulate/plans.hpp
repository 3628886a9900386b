#pragma once

#include "checkers/random.hpp"
#include "checkers/simulate/valuation.hpp"
#include "engine/engine.hpp"

// What a bot would like to do. Each plan is something that the built-in rules allow, and a house rule may still forbid.
namespace dust {

struct Plan {
    double gain = 0;
    ActionBody body;
};

// What the planners work with. `valuation` has been taken of `state` for `player`.
struct Planning {
    const Game& game;
    const State& state;
    PlayerId player;
    const Options& options;  // all that is legal
    BoardValuation& valuation;
    Random& random;
    std::vector<Plan>& plans;

    // From 0 up to 1.
    double tie_breaker() const {
        constexpr int kSteps = 1 << 20;
        return static_cast<double>(random.below(kSteps)) / kSteps;
    }
    // A little chance settles ties, so that no area gains from its place in the map's list.
    void propose(double gain, ActionBody body) const {
        constexpr double kWhimsy = 0.1;
        plans.push_back({gain * (1 + kWhimsy * tie_breaker()), std::move(body)});
    }
};

// Claims and the centres of setup.
void plan_placements(const Planning& planning);
// Units, centres and cards.
void plan_spending(const Planning& planning);
void plan_moves(const Planning& planning);
void plan_attacks(const Planning& planning);
// For a side of the open battle. It needs only a glance at the board, and no options.
void plan_retreats(const Planning& planning);

// `count` of `units`, the cheapest first.
Units cheapest_of(const Game& game, const Units& units, int count);

}  // namespace dust
