#pragma once

#include "engine/engine.hpp"

// battle.casualties and battle.shield. `victim` is the side of the open battle that is shot at.
namespace dust {

void check_casualties(const State& state, Side victim, const Shot& shot, Verdict& verdict);
void check_shields(const Game& game, const State& state, Side victim, const Shot& shot, Verdict& verdict);

// Whether a hit could not take `unit` while `standing` are on its side of a battle of this kind.
bool is_shielded(const Game& game, AttackKind kind, const Units& standing, UnitId unit);

// The casualties of a shot that states none.
Units costliest_first(const Game& game, AttackKind kind, Units standing, int hits);

// Removes the shooter's choice of casualties, or else the costliest units not shielded.
void remove_casualties(const Game& game, State& state, Side victim, const Shot& shot, Events& events);

}  // namespace dust
