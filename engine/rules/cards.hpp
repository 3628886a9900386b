#pragma once

#include "engine/engine.hpp"

// cards.*: dealing, playing, buying, and the turn order that the cards decide.
namespace dust {

void check(const Game& game, const State& state, PlayerId by, const Deal& deal, Verdict& verdict);
void perform(const Game& game, State& state, PlayerId by, const Deal& deal, Events& events);
void offer_deal(const Game& game, const State& state, const Scope& scope, Options& options);

void check(const Game& game, const State& state, PlayerId by, const Play& play, Verdict& verdict);
void perform(const Game& game, State& state, PlayerId by, const Play& play, Events& events);
void offer_plays(const Game& game, const State& state, const Scope& scope, Options& options);

void check(const Game& game, const State& state, PlayerId by, const Buy& buy, Verdict& verdict);
void perform(const Game& game, State& state, PlayerId by, const Buy& buy, Events& events);
void offer_purchase(const Game& game, const State& state, const Scope& scope, Options& options);

void discard_played_cards(const Game& game, State& state);

}  // namespace dust
