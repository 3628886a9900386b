#pragma once

#include "checkers/odds/forecast.hpp"
#include "engine/action.hpp"

// The attacks that the player whose turn it is can make.
namespace dust {

struct FullAttack {
    // With all the units that can take part. If that is not allowed, with as many as are, and of those the costliest.
    Attack attack;
    std::vector<Rule> limited_by{};  // the rules that refuse it with all of them
    bool decided = true;             // if not, there were too many forces to try, and `attack` may be refused
};

// One for each origin, kind and target that allows any.
std::vector<FullAttack> full_attacks(const Game& game, const State& state, const Progress& progress = {});

// For a position that allows none: a refusal by each rule that bars an attack on an enemy within reach.
std::vector<Remark> refusals_of_attacks(const Game& game, const State& state);

// Of the battle that an allowed attack opens.
Forecast forecast_of(const Game& game, State state, const Attack& attack, const Tactics& tactics,
                     const Progress& progress = {});

}  // namespace dust
