#pragma once

#include "viz/map/layout.hpp"
#include "viz/map/subject.hpp"
#include "viz/map/symbols.hpp"

// A map as an ordinary graph, for people who edit DOT.
namespace dust {

Vec plain_node_size(const MapSymbols& symbols, const State& state, AreaId area);

// `neato` keeps its positions, and `dot` finds its own. Unless the form is plain, the map's image is its first node.
std::string plain_map(const MapSymbols& symbols, const MapLayout& layout, const FigureSubject& subject,
                      const std::string& title, const std::string& note);

}  // namespace dust
