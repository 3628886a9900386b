#pragma once

#include "engine/engine.hpp"

// A ruleset's own `forbid` and `adjust` rules.
namespace dust {

// For an action that is past the gates.
void check_house_rules(const Game& game, const State& state, const Action& action, Verdict& verdict);

bool is_forbidden(const Game& game, const State& state, const Action& action);

// The sum of what the house rules add to a value. `events`, if given, gets each that adds anything.
std::int64_t adjustment(const Game& game, Adjusted value, const ExpressionContext& context, Events* events = nullptr);

// An adjusted value stops here, so that it fits an int.
inline constexpr std::int64_t kLargestAdjusted = 2'000'000'000;

// `base` with its adjustments, and never below 0.
inline int adjusted(const Game& game, Adjusted value, int base, const ExpressionContext& context,
                    Events* events = nullptr) {
    if (!game.adjusts(value)) [[likely]] {
        return base;
    }
    return static_cast<int>(
        std::clamp<std::int64_t>(base + adjustment(game, value, context, events), 0, kLargestAdjusted));
}

// What one unit costs the player now, and what several do.
inline int price(const Game& game, const State& state, PlayerId player, UnitId unit, Events* events = nullptr) {
    return adjusted(game, Adjusted::Cost, game.unit(unit).cost, {.state = &state, .player = player, .unit = unit},
                    events);
}
std::int64_t price(const Game& game, const State& state, PlayerId player, const Units& units, Events* events = nullptr);

}  // namespace dust
