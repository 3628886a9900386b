#pragma once

#include "engine/engine.hpp"

// move.*
namespace dust {

void check(const Game& game, const State& state, PlayerId by, const Move& move, Verdict& verdict);
void perform(const Game& game, State& state, PlayerId by, const Move& move, Events& events);
void offer_moves(const Game& game, const State& state, const Scope& scope, Options& options);

// The kind of a move that names none.
inline MoveKind default_move_kind(const Map& map, AreaId from) {
    return map.sea.contains(from) ? MoveKind::Sea : MoveKind::Land;
}

}  // namespace dust
