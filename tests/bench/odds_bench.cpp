#include "dsl/built_in/built_ins.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/program_cost.hpp"
#include "tests/support/battles.hpp"

namespace dust {
namespace {

// Tanks, fighters, mechs and bombers, the same on both sides.
StagedBattle mirror_battle(const std::array<int, 4>& counts) {
    Units army;
    for (UnitId unit = 0; unit < std::ssize(counts); ++unit) {
        army[unit] = counts[unit];
    }
    return stage(standard_rules(), {{army, army}});
}

double seconds_to_solve(const StagedBattle& battle, Policy policy, int runs) {
    return best_seconds(runs, [&] { benchmark::DoNotOptimize(battle_odds(battle.game, battle.state, policy)); });
}

void odds_against_sampling(benchmark::State& state) {
    const auto compare = [&](const std::string& name, const std::array<int, 4>& counts) {
        const StagedBattle battle = mirror_battle(counts);
        Random random(0);
        const double sampling =
            best_seconds(2, [&] { benchmark::DoNotOptimize(roll_battles(battle, 100'000, random)); });
        const double solving = seconds_to_solve(battle, Policy::Costliest, 50);
        state.counters[name + "_solve_ms"] = solving * 1000;
        state.counters[name + "_times_faster"] = sampling / solving;
    };
    compare("small", {3, 1, 1, 1});
    compare("full", {60, 20, 20, 15});
}

void odds_with_best_play(benchmark::State& state) {
    state.counters["forty_ms"] = seconds_to_solve(mirror_battle({10, 10, 10, 10}), Policy::Optimal, 10) * 1000;
    state.counters["full_s"] = seconds_to_solve(mirror_battle({60, 20, 20, 15}), Policy::Optimal, 1);
}

void odds_with_retreats(benchmark::State& state) {
    const ScratchFolder workspace;
    const auto cost = [&](const std::string& army, int exit) {
        return cost_of_program(state, workspace, "odds --retreats --worth 10 --attack " + army + " --defend " + army,
                               exit);
    };
    const ProgramCost twenty = cost("tank=5,fighter=5,mech=5,bomber=5", 0);
    state.counters["twenty_s"] = twenty.seconds;
    state.counters["twenty_MB"] = twenty.megabytes;
    state.counters["refusal_s"] = cost("tank=60,fighter=20,mech=20,bomber=15", 2).seconds;
}

const bool kOddsWithRetreats = add_measurement("odds/retreats", odds_with_retreats);
const bool kOddsAgainstSampling = add_measurement("odds/against_sampling", odds_against_sampling);
const bool kOddsWithBestPlay = add_measurement("odds/optimal", odds_with_best_play);

}  // namespace
}  // namespace dust
