#pragma once

#include "engine/action.hpp"
#include "engine/journal.hpp"
#include "engine/option.hpp"
#include "engine/state.hpp"
#include "engine/verdict.hpp"

// The game as pure functions. Each empties its last argument before it fills it.
namespace dust {

// Every rule that `action` breaks. Its areas, players and units are those of `game`.
void validate(const Game& game, const State& state, const Action& action, Verdict& verdict);

// Plays an action that `validate` allows, and all that follows from it without a choice.
void apply(const Game& game, State& state, const Action& action, Events& events, Journal* journal = nullptr);

// All that the built-in rules allow within `scope`. A house rule may forbid some of it.
void legal(const Game& game, const State& state, const Scope& scope, Options& options);

// Validates, and applies if that is allowed, which it returns.
bool attempt(const Game& game, State& state, const Action& action, Verdict& verdict, Events& events,
             Journal* journal = nullptr);

// Who acts unless a step says otherwise: the player whose turn it is, or the side to roll (the attacker at sea).
PlayerId default_actor(const State& state);
// The same for an action of any verb. A new one has its own rules, and chance is kNobody.
PlayerId default_actor(const Game& game, const State& state, const ActionBody& body);

}  // namespace dust
