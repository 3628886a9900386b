#pragma once

#include "engine/map.hpp"
#include "viz/draw/geometry.hpp"

// A map's own outlines and image, in its own units but with y running down.
namespace dust {

bool has_own_board(const Map& map);
std::vector<Polyline> outlines_of(const Map& map, AreaId area);
// A place for every area: its position, or else well inside its outline, or else among its neighbours.
std::vector<Vec> board_positions(const Map& map);
Box board_bounds(const Map& map, const std::vector<Vec>& positions);
// By area, the linked areas that it shares a border with.
std::vector<AreaSet> bordering_areas(const Map& map, const Box& bounds);

}  // namespace dust
