#pragma once

#include "engine/effects.hpp"

namespace dust {

// Tries a ruleset's own score and victory on a made-up position, which it changes. The rules were not written for such
// a position, so one that has no value in it gives nothing.
class HouseTrial {
public:
    struct Yield {
        double vp = 0;
        double points = 0;
        bool wins = false;
    };

    explicit HouseTrial(const Game& game);

    // Whether each of the questions below can have any answer but nothing.
    bool has_income() const {
        return game_.adjusts(Adjusted::Income) || game_.adjusts(Adjusted::Vp) || triggers_score_;
    }
    bool has_victory() const { return game_.rules().victory_when || triggers_win_; }
    bool rewards_captures() const { return !at_capture_.empty(); }
    // Whether VP bring a win any nearer, or only settle a tie.
    bool vp_win() const { return vp_win_; }

    // Whether a board that does not win now may win in a later round.
    bool time_wins() const { return time_wins_; }

    // What house rules give the player in a round.
    Yield income(State& state, PlayerId player);
    // Whether `victory.when` or a trigger lets the player win, if the board stays as it is for so many rounds.
    bool wins(State& state, PlayerId player, int rounds);
    // What triggers give for capturing an area.
    Yield capture(State& state, PlayerId player, AreaId area);

private:
    struct Trigger {
        Rule rule{};
        Moment moment{};
    };

    void consider(Rule rule, bool counters_matter);
    Yield run(const std::vector<Trigger>& triggers, State& state, PlayerId player, const EndedBattle* battle = nullptr);

    const Game& game_;
    std::vector<Trigger> each_round_;
    std::vector<Trigger> at_capture_;
    bool triggers_score_ = false;
    bool triggers_win_ = false;
    bool vp_win_ = false;
    bool time_wins_ = false;
    Events events_;
};

}  // namespace dust
