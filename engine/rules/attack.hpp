#pragma once

#include "engine/engine.hpp"

// attack.*: declaring an attack.
namespace dust {

void check(const Game& game, const State& state, PlayerId by, const Attack& attack, Verdict& verdict);
void perform(const Game& game, State& state, PlayerId by, const Attack& attack, Events& events);
void offer_attacks(const Game& game, const State& state, const Scope& scope, Options& options);

// The kind of an attack that names none.
AttackKind default_attack_kind(const Map& map, AreaId from, AreaId to);

}  // namespace dust
