#pragma once

#include "viz/map/subject.hpp"
#include "viz/map/symbols.hpp"

namespace dust {

// "Round 2 · Combat · Red's turn · 2 attacks left"
Message status_of(const Narrator& narrator, const State& state);

// What is said below the map: how the battle stands, the rules that refuse the step, what house rules did, what
// followed, and the note.
Canvas draw_caption(const MapSymbols& symbols, const FigureSubject& subject, const std::string& note, double width);

}  // namespace dust
