#pragma once

#include "viz/draw/marks.hpp"
#include "viz/words/storyteller.hpp"

namespace dust {

// The visual language of one game: its cards, counters and badges, in one theme and language.
struct MapSymbols {
    MapSymbols(const Scenario& scenario, const Game& its_game, const Look& look, bool is_compact);

    // The name and the marks, above a strip in the owner's colour with the units.
    Canvas card(const State& state, AreaId area) const;
    // The owner's owner_mark and some units, on the owner's colour. `sign` goes before each count.
    Canvas force(PlayerId owner, const Units& units, std::string_view sign = "") const;
    Canvas losses(PlayerId owner, const Units& units) const;
    Canvas dice(PlayerId roller, int rolled, int hits) const;
    // The owner_mark alone, on the owner's colour.
    Canvas chip(PlayerId owner) const { return force(owner, {}); }
    Canvas badge(Canvas content, const Paint& paint) const;

    const Game& game;
    const Palette& palette;
    Tongue say;
    Storyteller teller;
    PlayerStyles styles;
    bool compact;        // for a crowded map
    std::size_t across;  // the kinds of unit in one row

private:
    Canvas counts(const Units& units, Rgb ink, std::string_view sign) const;
    Canvas heading(const State& state, AreaId area) const;
};

inline double corner_radius(const Map& map, AreaId area) {
    return map.sea.contains(area) ? 11 : 3;
}

// The name of an area's node in DOT: its own, unless that could be mistaken for another's.
std::string node_name(const Map& map, AreaId area);

// Whether a capital is drawn as one that counts: it is live, or may still be claimed.
bool counts_as_capital(const State& state, AreaId area);

}  // namespace dust
