#include <algorithm>
#include <cstdlib>

#include "checkers/compare/mutants.hpp"
#include "checkers/compare/witness.hpp"
#include "checkers/fuzz/fuzz.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/scenarios.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

double fuzz_steps_per_second(const SharedRules& rules, const FuzzOptions& options) {
    const GameCase start{from_the_deal(rules, world_map(), 6), {}};
    std::int64_t steps = 0;
    const double seconds = best_seconds(5, [&] { steps = fuzz(start, options).steps; });
    return static_cast<double>(steps) / seconds;
}

// Checked play has the invariants, the near misses and the coverage.
void fuzz_checked_against_unchecked(benchmark::State& state) {
    const double checked = fuzz_steps_per_second(standard_rules(), {.games = 500});
    const double unchecked = fuzz_steps_per_second(standard_rules(), {.games = 500, .checked = false});
    state.counters["checked_steps_per_s"] = checked;
    state.counters["unchecked_steps_per_s"] = unchecked;
    state.counters["cost_ratio"] = unchecked / checked;
}

// The two take turns, so that a slow spell of the machine falls on both.
void fuzz_against_release(benchmark::State& state) {
    if (std::getenv("DUSTCHECK_RELEASE") == nullptr) {
        state.SkipWithError("set DUSTCHECK_RELEASE to the path of the released program");
        return;
    }
    const ScratchFolder folder;
    for (int round = 0; round < 7; ++round) {
        for (const auto& [counter, program] :
             {std::pair("release", "\"$DUSTCHECK_RELEASE\""), std::pair("ours", "dustcheck")}) {
            std::string report;
            const double seconds = best_seconds(1, [&, run = std::string(program)] {
                report = folder.shell(run + " fuzz --players 6 --games 500 --jobs 1 --format json").out;
            });
            const double steps = std::stod(report.substr(report.find(':', report.find("\"steps\"")) + 1));
            state.counters[counter] = std::max<double>(state.counters[counter], steps / seconds);
        }
    }
    state.counters["ratio"] = state.counters["ours"] / state.counters["release"];
}

void fuzz_two_jobs_against_one(benchmark::State& state) {
    state.counters["speed_ratio"] = fuzz_steps_per_second(standard_rules(), {.games = 1'000, .jobs = 2}) /
                                    fuzz_steps_per_second(standard_rules(), {.games = 1'000, .jobs = 1});
}

void fuzz_against_standard(benchmark::State& state, const std::string& rules) {
    state.counters["speed_ratio"] = fuzz_steps_per_second(DocumentLoader().ruleset_named(rules), {.games = 100}) /
                                    fuzz_steps_per_second(standard_rules(), {.games = 500});
}

void fuzz_memory_over_ten_times_the_games(benchmark::State& state) {
    const auto peak_kib = [](const std::string& games) {
        return std::stod(ScratchFolder().shell("env time -f %M dustcheck fuzz --players 6 --games " + games).err);
    };
    state.counters["KiB_at_1000"] = peak_kib("1000");
    state.counters["KiB_at_10000"] = peak_kib("10000");
    state.counters["ratio"] = state.counters["KiB_at_10000"] / state.counters["KiB_at_1000"];
}

void witness_for_every_mutant(benchmark::State& state) {
    const auto raise = [&](const char* counter, double value) {
        state.counters[counter] = std::max<double>(state.counters[counter], value);
    };
    std::string notable;
    state.counters["without_witness"] = 0;
    for (const Mutant& mutant : mutants_of(*standard_rules())) {
        if (!mutant.rules) {
            continue;
        }
        const Stopwatch clock;
        const WitnessSearch search = find_witness(standard_rules(), mutant.rules, {});
        raise("most_seconds", clock.seconds());
        raise("most_steps", search.witness ? static_cast<double>(search.witness->steps.size()) : 0);
        state.counters["mutants"] += 1;
        state.counters["without_witness"] += search.witness ? 0 : 1;
        notable += search.witness && search.witness->steps.size() <= 10 ? "" : mutant.description + "; ";
    }
    state.SetLabel(notable);
}

const bool kFuzzRelease = add_measurement("fuzz/against_release", fuzz_against_release);
const bool kFuzzMeasurements =
    add_measurement("fuzz/checked_against_unchecked", fuzz_checked_against_unchecked) &&
    add_measurement("fuzz/two_jobs_against_one", fuzz_two_jobs_against_one) &&
    add_measurement("fuzz/conquest_against_standard",
                    [](benchmark::State& state) { fuzz_against_standard(state, "conquest"); }) &&
    add_measurement("fuzz/abilities_against_standard",
                    [](benchmark::State& state) { fuzz_against_standard(state, "abilities"); }) &&
    add_measurement("fuzz/memory", fuzz_memory_over_ten_times_the_games) &&
    add_measurement("diff/every_mutant", witness_for_every_mutant);

}  // namespace
}  // namespace dust
