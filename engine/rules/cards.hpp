#pragma once

#include "engine/rules/verb_rules.hpp"

// cards.*: dealing, playing, buying, and the turn order that the cards decide.
namespace dust {

void discard_played_cards(const Game& game, State& state);

}  // namespace dust
