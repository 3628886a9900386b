#pragma once

#include "checkers/odds/advice.hpp"
#include "checkers/odds/odds.hpp"

// A battle solved with or without retreats.
namespace dust {

// How the two sides fight. With `retreats`, the attacker makes a battle's value as high as it can and the defender as
// low, and `optimal` chooses casualties to the same end.
struct Tactics {
    std::optional<Policy> policy{};  // by default the ruleset's
    bool retreats = false;
    double worth = 0;  // of a capture, in points
};

struct Forecast {
    Odds odds{};       // a unit that retreats is a survivor
    double value = 0;  // the defender's points lost, less the attacker's, plus the worth of a capture
    BySide<RetreatAdvice> advice{};
};

// These are `battle_odds` and `attack_odds` for any tactics, and throw as they do.
Forecast forecast_battle(const Game& game, const State& state, const Tactics& tactics, const Progress& progress = {});
Forecast forecast_attack(const Game& game, const State& opened, const Tactics& tactics, const Progress& progress = {});

}  // namespace dust
