#pragma once

#include "engine/remark.hpp"
#include "engine/rules/verb_rules.hpp"

// cards.*: dealing, playing, buying, and the turn order that the cards decide.
namespace dust {

// The discards become the pile first, if that is empty.
void take_from_pile(const Game& game, State& state, const Card& card, Events& events);

// In the cards phase, for those who have not played.
void play_blanks_for_those_out(const Game& game, State& state);
bool all_have_played(const Game& game, const State& state);
void settle_order(const Game& game, State& state, Events& events);
void discard_played_cards(const Game& game, State& state);

}  // namespace dust
