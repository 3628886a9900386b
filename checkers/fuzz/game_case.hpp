#pragma once

#include <functional>

#include "dsl/model/scenario.hpp"
#include "engine/engine.hpp"

namespace dust {

// A start and some actions: what is shrunk.
struct GameCase {
    Scenario setting;  // without steps
    std::vector<Action> actions;
};

// The actions that a passing scenario applies in its first `steps` steps.
GameCase case_of(const Scenario& scenario, int steps);

// With no `random` in it. The actions must be legal, except perhaps the last.
Scenario scenario_of(const GameCase& played);

// The action as near as it can be made to fit a state that has changed under it: the actor is whoever is to act, and
// counts are cut to what is there. It may still be illegal.
Action refitted(const Game& game, const State& state, Action action);

// Without some areas, or a player, and without the actions that need them.
GameCase without_areas(GameCase whole, const AreaSet& dropped);
GameCase without_player(GameCase whole, PlayerId dropped, PlayerId successor);

}  // namespace dust
