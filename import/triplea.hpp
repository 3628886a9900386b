#pragma once

#include "import/draft.hpp"

// The files of a map for the program TripleA. Each function throws InputError.
namespace dust {

// The game's XML: its territories, connections and capitals. No DTD or entity is fetched or expanded.
void add_triplea_game(MapDraft& draft, const Source& xml);
// centers.txt and polygons.txt. Their y runs down, and is turned round.
void add_triplea_centres(MapDraft& draft, const Source& centres);
void add_triplea_polygons(MapDraft& draft, const Source& polygons);

}  // namespace dust
