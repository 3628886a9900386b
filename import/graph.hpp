#pragma once

#include "import/draft.hpp"
#include "viz/draw/graphviz.hpp"

namespace dust {

// Nodes are areas, edges are links and clusters are groups. `graph` is what `source` says. Throws InputError.
void add_graph(MapDraft& draft, const StatedGraph& graph, const Source& source);

}  // namespace dust
