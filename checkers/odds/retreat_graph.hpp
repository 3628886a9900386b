#pragma once

#include "checkers/odds/forecast.hpp"

namespace dust {

// Best play with retreats where the engine plays every transition. It suits small battles, under any ruleset.
// The game has no triggers that follow the battle.
Forecast retreat_graph_forecast(const Game& game, const State& state, Policy policy, double worth,
                                const Progress& progress = {});

}  // namespace dust
