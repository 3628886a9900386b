#pragma once

#include "engine/rules/verb_rules.hpp"

// produce.*, build.*, supply.* and setup.no-subs: what points are spent on.
namespace dust {

void check_cost(const State& state, std::int64_t cost, Verdict& verdict);
void pay(State& state, int cost, Events& events);

Units supply_left(const Game& game, const State& state, PlayerId player);
void check_supply(const Game& game, const State& state, PlayerId player, const Units& added, Verdict& verdict);

// Where the player could build a centre, cost aside.
AreaSet building_sites(const Game& game, const State& state, PlayerId player);

}  // namespace dust
