#pragma once

#include "viz/draw/geometry.hpp"
#include "viz/map/links.hpp"

// For the layouts that Graphviz makes, in which a link is about 72 long.
namespace dust {

// Links that cross, and areas that lie on a link.
int clutter_of(const std::vector<Vec>& places, const LinkList& links);

// A map that goes round a globe cannot lie flat. These are its links after each of a few likely cuts from pole to pole.
std::vector<LinkList> cut_open(const Map& map, const LinkList& links);

// Moves one area at a time to where there is less clutter.
void untangle(std::vector<Vec>& places, const LinkList& links);

}  // namespace dust
