#pragma once

#include <functional>
#include <optional>

#include "engine/engine.hpp"

// Whether house rules leave anything of what the built-in rules offer.
namespace dust {

// An option can stand for billions of actions. Those that the rules cannot tell apart are judged once, so this limit is
// seldom met; docs/limits.md says where.
inline constexpr int kMostActionsJudged = 2'000'000;

// Is asked before each action is judged. Once it says no, the search is undecided.
using KeepLooking = std::function<bool()>;

struct AllowedAction {
    std::optional<Action> action{};
    bool decided = true;  // there is an action, or there is certainly none
};

// Of all the `forbid` rules on a verb.
Reads reads_of_forbids(const Game& game, Verb verb);

// In `options[index]`, or in any of them.
AllowedAction find_allowed(const Game& game, const State& state, const Options& options, std::size_t index);
AllowedAction find_allowed(const Game& game, const State& state, const Options& options,
                           const KeepLooking& keep_looking = {});

}  // namespace dust
