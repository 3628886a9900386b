#pragma once

#include "engine/engine.hpp"

// retreat.*
namespace dust {

void check(const Game& game, const State& state, PlayerId by, const Retreat& retreat, Verdict& verdict);
void perform(const Game& game, State& state, PlayerId by, const Retreat& retreat, Events& events);
void offer_retreats(const Game& game, const State& state, const Scope& scope, Options& options);

}  // namespace dust
