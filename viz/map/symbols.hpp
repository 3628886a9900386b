#pragma once

#include "viz/draw/marks.hpp"
#include "viz/map/counters.hpp"
#include "viz/map/groups.hpp"
#include "words/narrator.hpp"

namespace dust {

// Draws the cards of one game's areas, and its counters and badges, in one theme and language.
struct MapSymbols {
    MapSymbols(const Scenario& scenario, const Game& its_game, const Ruleset& naming, const Look& look,
               bool is_compact);

    // The name, the marks and the area's counters, above a strip in the owner's colour with the units.
    Canvas card(const State& state, AreaId area) const;
    // The owner's initial and some units, on the owner's colour. `sign` goes before each count.
    Canvas force(PlayerId owner, const Units& units, std::string_view sign = "") const;
    Canvas losses(PlayerId owner, const Units& units) const;
    Canvas dice(PlayerId roller, int rolled, int hits) const;
    // The initial alone, on the owner's colour.
    Canvas chip(PlayerId owner) const { return force(owner, {}); }
    Canvas badge(Canvas content, const Paint& paint) const;

    const Game& game;
    const Palette& palette;
    Language say;
    Narrator narrator;
    PlayerStyles styles;
    CounterNotes counters;
    std::vector<MarkedGroup> groups;
    bool compact;        // for a crowded map
    std::size_t across;  // the kinds of unit in one row
    FigureForm form;
    Readers readers;
    Theme theme;

private:
    Canvas counts(const Units& units, Rgb ink, std::string_view sign) const;
    Canvas heading(const State& state, AreaId area) const;
};

inline double corner_radius(const Map& map, AreaId area) {
    return map.sea.contains(area) ? 11 : 3;
}

// The areas whose cards may look other than in `previous`, which is null at the start.
AreaSet areas_redrawn(const Game& game, const State* previous, const State& state);

// The name of an area's node in DOT: its own, unless that could be mistaken for another's.
std::string node_name(const Map& map, AreaId area);

}  // namespace dust
