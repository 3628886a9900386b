#pragma once

#include "engine/action.hpp"
#include "engine/state.hpp"

// A bot's quick estimate of a battle. It weighs thousands in a turn, so exact odds would be too slow.
namespace dust {

// What matters about some units in a fight.
struct Strength {
    double count = 0;
    double dice = 0;
    double initiative = 0;

    Strength operator+(const Strength& other) const {
        return {count + other.count, dice + other.dice, initiative + other.initiative};
    }
    Strength operator-(const Strength& other) const {
        return {count - other.count, dice - other.dice, initiative - other.initiative};
    }
};

Strength strength_of(const Game& game, const Units& units);

// What a battle's site and the house rules give each side, whoever fights there.
struct BattleConditions {
    BySide<double> extra_dice{};
    BySide<double> extra_initiative{};
    BySide<double> hit_chance{};
    bool together = false;        // the sides roll at once
    std::optional<Side> first{};  // unless initiative decides
    bool ceasefires = false;
};

// Of one die of a side in the open battle.
double hit_chance_of(const Game& game, const State& state, Side side);

// The chance that the attackers capture the target.
double capture_estimate(const Strength& attackers, const Strength& defenders, const BattleConditions& conditions);

}  // namespace dust
