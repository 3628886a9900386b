#pragma once

#include "engine/queries.hpp"

namespace dust {

// The rules of the action's verb, less those that a permit waives. `events`, if given, gets each of those.
void check_with_permits(const Game& game, const State& state, const Action& action, Verdict& verdict,
                        Events* events = nullptr);

// Whether `legal` must offer what the rule refuses, since a permit may let some of it by.
inline bool is_open_to_permits(const Game& game, const Scope& scope, Rule rule) {
    return scope.with_permits && game.may_waive(rule);
}

}  // namespace dust
