#include <fmt/format.h>

#include "tests/bench/measure.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

// The battle of battle.pml.
struct ModelledBattle {
    int tanks;
    int fighters;
    int mechs;
    int bombers;
    bool retreats;
};

std::string modelled_scenario(const ModelledBattle& battle) {
    return fmt::format(R"(scenario: The battle of battle.pml
map: {{land: [a, b], links: {{a: [b]}}}}
given:
  phase: combat
  board:
    a: &army {{owner: red, tank: {}, fighter: {}, mech: {}, bomber: {}}}
    b: {{<<: *army, owner: blue}}
steps:
  - attack: {{from: a, to: b}}
)",
                       battle.tanks, battle.fighters, battle.mechs, battle.bombers);
}

// SPIN gets the options that make it quickest: no search for cycles, no partial order reduction, and a table that
// need not grow.
void race_against_spin(benchmark::State& state, const ModelledBattle& battle) {
    const ScratchFolder workspace;
    const auto timed = [&](const char* counter, const std::string& command) {
        Ran ran;
        state.counters[counter] = best_seconds(1, [&] { ran = workspace.shell(command); });
        if (ran.exit != 0) {
            throw std::runtime_error(command + " failed: " + ran.err);
        }
        return ran;
    };
    const Stopwatch spin_clock;
    timed(
        "spin_build_s",
        fmt::format("spin -DTANKS={} -DFIGHTERS={} -DMECHS={} -DBOMBERS={} {} -a \"$SOURCE/tests/bench/battle.pml\" "
                    "&& cc -O2 -DSAFETY -DNOREDUCE -DNOBOUNDCHECK -DNOFAIR -o pan pan.c",
                    battle.tanks, battle.fighters, battle.mechs, battle.bombers, battle.retreats ? "-DRETREATS" : ""));
    const double spin_states = std::stod(timed("spin_search_s", "./pan -w22 | grep 'states, stored'").out);
    const double spin_seconds = spin_clock.seconds();

    workspace.write("battle.yaml", modelled_scenario(battle));
    const std::string explore =
        fmt::format("env time -f '%M %U' dustcheck explore battle.yaml --until battle --time 600 --format json {}",
                    battle.retreats ? "" : "--actions roll");
    const double idle_kib = std::stod(workspace.shell(explore + " --depth 0").err);
    const Ran ran = timed("explore_s", explore);
    const auto field = [&](const std::string& key) {
        return std::stod(ran.out.substr(ran.out.find(':', ran.out.find('"' + key + '"')) + 1));
    };
    const double states = field("states");
    if (states != spin_states || ran.out.find("\"covered\"") == std::string::npos) {
        state.SkipWithError(fmt::format("SPIN has {} states, and we have {}", spin_states, states).c_str());
    }
    state.counters["explore_cpu_s"] = std::stod(ran.err.substr(ran.err.find(' ')));
    state.counters["states"] = states;
    state.counters["transitions"] = field("transitions");
    state.counters["ratio"] = state.counters["explore_s"] / spin_seconds;
    state.counters["stored_bytes_a_state"] = field("bytes") / states;
    state.counters["peak_bytes_a_state"] = (std::stod(ran.err) - idle_kib) * 1024 / states;
}

const bool kRetreatsAgainstSpin = add_measurement("explore/against_spin", [](benchmark::State& state) {
    race_against_spin(state, {4, 3, 2, 2, true});
});
const bool kRollsAgainstSpin = add_measurement("explore/against_spin_rolls_only", [](benchmark::State& state) {
    race_against_spin(state, {10, 10, 10, 9, false});
});

}  // namespace
}  // namespace dust
