#pragma once

#include "checkers/simulate/plans.hpp"
#include "checkers/simulate/use_planner.hpp"

namespace dust {

// Plays for any seat, one action ahead: it expands, builds, attacks when the odds are good, and goes for what scores
// and wins. It knows units only by their fields, so it plays any ruleset on any map. For one thread.
class Bot {
public:
    explicit Bot(const Game& game)
        : game_(game),
          goals_(game),
          refusals_(game.rules()),
          valuation_(game, goals_),
          uses_(game, goals_, refusals_) {}
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    // Nothing of an earlier game bears on this one.
    void begin_game(const State& state);
    // Before each action of the game, whoever takes it.
    void begin_choice(const State& state);

    // Each of these gives an action that the rules allow, or nothing.

    // A card from the player's hand.
    std::optional<Action> play_card(const State& state, PlayerId player, Random& random);
    // For the player whose turn it is, with no battle open. A card that it buys is drawn by `chance`.
    std::optional<Action> act(const State& state, Random& random, Random& chance);
    // For a side of the open battle, if that pays.
    std::optional<Action> retreat(const State& state, Side side, Random& random);

    UsePlanner& uses() { return uses_; }
    // In this game.
    Refusals& refusals() { return refusals_; }

private:
    bool is_allowed(const State& state, const Action& action);
    Action purchase(const State& state, PlayerId by, Random& chance);
    std::optional<Action> best_allowed(const State& state, PlayerId by, Random& chance);

    const Game& game_;
    Goals goals_;
    Refusals refusals_;
    BoardValuation valuation_;
    UsePlanner uses_;
    Options options_;
    Verdict verdict_;
    std::vector<Plan> plans_;
    PerPlayer<std::pair<int, Phase>> reviewed_{};  // the round, or the phase of setup, of each player's goals
    int actions_in_phase_ = 0;
};

}  // namespace dust
