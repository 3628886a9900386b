#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/state.hpp"
#include "engine/verdict.hpp"

// What a ruleset's own `forbid`, `permit` and `adjust` rules say. This is all that the invariants share with the
// engine's rules.
namespace dust {

// For an action that is past the gates.
void check_house_rules(const Game& game, const State& state, const Action& action, Verdict& verdict);
// For an action of an option: whether a `forbid` bars it, it lacks a permit that it needs, or it is a new action whose
// `when` is false.
bool is_forbidden(const Game& game, const State& state, const Action& action);
bool meets_its_condition(const Game& game, const State& state, const Action& use);

// The first permit that would waive a built-in rule for the action.
std::optional<Rule> permit_for(const Game& game, const State& state, const Action& action, Rule broken);

// The sum of what the house rules add to a value. `events`, if given, gets each that adds anything.
std::int64_t adjustment(const Game& game, Adjusted value, const ExpressionContext& context, Events* events = nullptr);

// An adjusted value stops here, so that it fits an int.
inline constexpr std::int64_t kLargestAdjusted = 2'000'000'000;

}  // namespace dust
