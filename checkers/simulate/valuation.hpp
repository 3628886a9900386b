#pragma once

#include "checkers/simulate/condition_cache.hpp"
#include "checkers/simulate/goals.hpp"
#include "engine/holdings.hpp"

namespace dust {

double worth_of_units(const Game& game, const Units& units);

// How the board looks to one bot. Values are in its own currency, in which a plain land area is worth 1.
class BoardValuation {
public:
    BoardValuation(const Game& game, Goals& goals);

    // Enough for the questions down to `take`. `state` must outlive them.
    void glance(const State& state, PlayerId player);
    // For a position that does not follow from the last one.
    void forget_position() { conditions_.forget_position(); }

    const Goals& goals() const { return goals_; }
    const Goals::Wishes& wishes() const { return goals_.of(player_); }
    double worth(Supremacy supremacy) const;
    double worth_of(AreaId area) const;
    BattleConditions conditions(PlayerId by, const Attack& attack) { return conditions_.conditions(by, attack); }
    BattleConditions open_battle_conditions();

    // Looks at the whole board anew, for every question.
    void take(const State& state, PlayerId player);

    const Holdings& held() const { return held_[player_]; }
    // The most that any rival has.
    int best_rival(Supremacy supremacy) const;

    double worth(AreaId area) const { return sites_[area].worth; }
    // For taking an area: its worth, and some of what lies behind it.
    double prize(AreaId area) const { return sites_[area].prize; }
    const Strength& strength(AreaId area) const { return sites_[area].strength; }

    // What the player stands to lose with only `garrison` in an area that is free or its own: all of it with none.
    double risk(AreaId area, const Strength& garrison);
    // What the units could win by attacking from there, less that risk.
    double prospects(AreaId area, const Strength& units);

    // The whole position as one number: what the player has, less a share of what the others have.
    double standing(bool allowance_counts);

private:
    struct Front {
        Strength defenders;
        BattleConditions conditions;
        double prize;
    };
    struct Site {
        double worth = 0;
        double prize = 0;
        Strength strength;
        bool examined = false;  // what follows is worked out only when it is asked for
        std::vector<Front> fronts;
        Strength threat;  // the strongest rival next to it
        BattleConditions threat_conditions;
        double pull = 0;  // towards prizes that cannot be attacked from here
    };

    double worth_of_capital(AreaId area) const;
    double stake_in_battle();
    void spread_attraction();
    const Site& examine(AreaId area);
    void find_fronts(AreaId area, AttackKind kind, const AreaSet& targets);
    bool is_hostile(AreaId area) const { return !state_->is_free(area) && state_->owner(area) != player_; }

    const Game& game_;
    Goals& goals_;
    ConditionCache conditions_;
    const State* state_ = nullptr;
    PlayerId player_ = kNobody;
    struct {
        double land = 0;
        double sea = 0;
        double deposit = 0;
        double centre = 0;
    } worth_;
    PerPlayer<Holdings> held_{};
    std::vector<Site> sites_;
    std::vector<std::vector<AreaId>> links_;
    std::vector<double> attraction_;
};

}  // namespace dust
