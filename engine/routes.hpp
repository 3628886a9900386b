#pragma once

#include <vector>

#include "engine/action.hpp"
#include "engine/state.hpp"

// Where a player can get to from an area. None of these looks at who holds the far end, and none includes `from`.
namespace dust {

// Land joined to `from` by a chain of land that the player holds.
AreaSet reach_by_land(const Game& game, const State& state, PlayerId player, AreaId from);

// Seas joined to `from` by a chain of seas that are free or the player's own.
AreaSet reach_by_sea(const Game& game, const State& state, PlayerId player, AreaId from);

// Land joined to `from` by a sea route of the player.
AreaSet reach_by_sea_route(const Game& game, const State& state, PlayerId player, AreaId from);

// Those of `wanted` that the player's shortest sea route from `from` to any of them reaches.
AreaSet nearest_by_sea_route(const Game& game, const State& state, PlayerId player, AreaId from, const AreaSet& wanted);

// For figures: a shortest chain of areas, both ends included, that a move, attack or retreat follows on `state`.
// There is one for each origin. Where the action follows no chain, or finds none, it is just the two ends.
std::vector<std::vector<AreaId>> path_of(const Game& game, const State& state, const Action& action);

}  // namespace dust
