#pragma once

#include <bitset>

#include "engine/state_fields.hpp"
#include "viz/map/subject.hpp"

namespace dust {

// What a legend lists: all that turns up in the areas shown, in one figure or in a series of them.
struct LegendContents {
    Units units;
    bool centres = false;
    std::bitset<kNeutral + 1> owners;
    bool live_capitals = false;
    bool plain_capitals = false;
    // By player_counts(): the value that takes most room, or 0 for a count that is never kept.
    std::vector<Score> widest_counts = std::vector<Score>(player_counts().size());
    Verbs verbs;
    bool bombardments = false;
    bool house_arrows = false;
    bool terrain = true;

    void include_counts(const State& state);
    void include(const Game& game, const State& state, AreaId area);
    // The battle that the caption tells of, and the action if it touches an area that is shown.
    void include(const Game& game, const FigureSubject& subject, const AreaSet& shown);

private:
    void include(PlayerId owner, const Units& force);
};

}  // namespace dust
