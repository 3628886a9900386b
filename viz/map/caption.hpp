#pragma once

#include "viz/map/moment.hpp"
#include "viz/map/pieces.hpp"

namespace dust {

// What is said below the map: how the battle stands, the rules that refuse the step, what followed, and the note.
Canvas draw_caption(const Pieces& pieces, const Moment& moment, const std::string& note, double width);

}  // namespace dust
