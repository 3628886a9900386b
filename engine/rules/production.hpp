#pragma once

#include "engine/engine.hpp"

// produce.*, build.*, supply.* and setup.no-subs: what points are spent on.
namespace dust {

void check(const Game& game, const State& state, PlayerId by, const Produce& produce, Verdict& verdict);
void perform(const Game& game, State& state, PlayerId by, const Produce& produce, Events& events);
void offer_production(const Game& game, const State& state, const Scope& scope, Options& options);

void check(const Game& game, const State& state, PlayerId by, const Build& build, Verdict& verdict);
void perform(const Game& game, State& state, PlayerId by, const Build& build, Events& events);
void offer_builds(const Game& game, const State& state, const Scope& scope, Options& options);

void check_cost(const State& state, std::int64_t cost, Verdict& verdict);
void pay(State& state, int cost, Events& events);

Units supply_left(const Game& game, const State& state, PlayerId player);
void check_supply(const Game& game, const State& state, PlayerId player, const Units& added, Verdict& verdict);

// Where the player could build a centre, cost aside.
AreaSet building_sites(const Game& game, const State& state, PlayerId player);

}  // namespace dust
