#pragma once

#include <functional>

#include "checkers/simulate/house_trial.hpp"
#include "engine/area_set.hpp"

namespace dust {

// What a ruleset's own score and victory make worth having, in the currency of BoardValuation. No expression is read
// for its meaning: each is tried on positions in which the player has more, or less.
class Goals {
public:
    // What one player is after, beyond what the built-in rules give.
    struct Wishes {
        std::vector<double> area;
        std::vector<double> pull;  // towards the wanted areas, however far
        std::array<double, kSupremacies.size()> supremacy{};
        double new_centre = 0;
        bool at_sea = false;  // it lacks a sea area that it wants
    };

    explicit Goals(const Game& game);

    // Forgets every player's wishes.
    void clear();
    // Works out a player's anew. That is slow, so bots do it once a turn.
    void review(const State& state, PlayerId player);
    const Wishes& of(PlayerId player) const { return wishes_[player]; }

    // The worth of a VP now, and of a VP in each round.
    double vp() const { return trial_.vp_win() ? 1 : 0.25; }
    double vp_each_round() const { return 4 * vp(); }
    // The worth of a production point in each round.
    double point_each_round(const State& state) const;
    // Whether the game will end before a new centre has paid for itself.
    bool is_late(const State& state) const;
    // The worth of what house rules would give the player at the next scoring.
    double outlook(const State& state, PlayerId player);

private:
    // What a player can hold: the areas, and then the supremacies.
    using Held = std::vector<bool>;
    // The worth of a made-up position, which it may change.
    using Measure = std::function<double(State&)>;

    void rank_by_difficulty();
    State& position_with(const Held& held);
    void weigh_victory();
    void share_out(const Measure& measure);
    void drop_needless(const Measure& measure, std::span<const int> things, Held& held, double& best);
    void weigh_new_centres(const Measure& measure, double now);
    void weigh_captures();
    void spread_pull();
    double worth_of_income(State& state, PlayerId player);

    const Game& game_;
    HouseTrial trial_;
    PerPlayer<Wishes> wishes_;
    State made_up_;

    // Of the review in progress.
    const State* state_ = nullptr;
    PlayerId player_ = kNobody;
    Held held_now_;
    std::vector<int> hardest_first_;
    std::vector<double> need_;  // what is lost without each thing, where the player has all else that it needs
};

}  // namespace dust
