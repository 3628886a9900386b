#pragma once

#include "engine/engine.hpp"
#include "engine/rules/verb_rules.hpp"

// What moves and attacks share: who sets out, the garrison, and the lock on capitals.
namespace dust {

// The areas within `scope` that the player whose turn it is holds.
AreaSet origins(const Game& game, const State& state, const Scope& scope);

// Refuses under `rule` unless the force has a unit and the player has them all there. Returns whether it does.
bool check_force(const State& state, PlayerId by, const Force& force, Rule rule, Verdict& verdict);

// For a force that the garrison rule covers, if it is switched on.
void check_garrison(const Game& game, const State& state, const Force& force, Verdict& verdict);

// How many of `able` may leave `from` at once.
int most_that_leave(const Game& game, const State& state, AreaId from, const Units& able, bool garrisoned);

// Refuses under `rule` unless capitals are open to the player.
void check_capitals_open(const Game& game, const State& state, PlayerId by, AreaId capital, Rule rule,
                         Verdict& verdict);

}  // namespace dust
