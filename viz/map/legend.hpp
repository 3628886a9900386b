#pragma once

#include "viz/map/layout.hpp"
#include "viz/map/pieces.hpp"

namespace dust {

// All that turns up anywhere in a scenario. Its legend lists that much, and so is the same at every step.
struct Cast {
    Units units;
    bool centres = false;
    bool neutrals = false;
    bool live_capitals = false;
    bool plain_capitals = false;
    Score most_vp = 0;
    Verbs verbs;

    void include(const Game& game, const State& state, AreaId area);
    void include(const Action& action);
};

// The signs of the map, in rows no wider than `width`.
Canvas draw_key(const Pieces& pieces, const MapLayout& layout, const Cast& cast, double width);

// The players, with their VP if the scenario has any.
Canvas draw_players(const Pieces& pieces, const Cast& cast, const State& state, double width);

}  // namespace dust
