#include <fmt/format.h>

#include "tests/bench/measure.hpp"
#include "tests/bench/program_cost.hpp"

namespace dust {
namespace {

ProgramCost cost_of_running(benchmark::State& state, const ScratchFolder& workspace, const std::string& path, int exit,
                            int runs = 3) {
    return cost_of_program(state, workspace, "run --jobs 1 " + path, exit, runs);
}

template <class Piece>
std::string pieces(int count, Piece piece) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += piece(i);
    }
    return text;
}

std::string times(int count, const char* piece) {
    return pieces(count, [&](int) { return piece; });
}

// A chain of areas, all held, where the players end their turns round after round.
std::string long_game(int areas, int steps) {
    return "scenario: s\nrules: {victory: {vp: 10000}, scoring: {supremacy: 0}, units: {tank: {supply: "
           "10000}}}\nmap:\n  land:" +
           pieces(areas, [](int i) { return fmt::format("\n  - a{}", i); }) +
           "\n  links:" + pieces(areas - 1, [](int i) { return fmt::format("\n    a{}: [a{}]", i, i + 1); }) +
           "\ngiven:\n  phase: cards\n  board:" +
           pieces(
               areas,
               [](int i) { return fmt::format("\n    a{}: {{owner: {}, tank: 1}}", i, i % 2 == 0 ? "red" : "blue"); }) +
           "\nsteps:" + pieces(steps, [](int i) { return i % 3 == 0 ? "\n- play: random" : "\n- end: turn"; }) + '\n';
}

// Growth is linear if ten times the input costs at most about ten times as much.
void input_growth(benchmark::State& state) {
    const ScratchFolder workspace;
    for (const int scale : {1, 10}) {
        workspace.write(fmt::format("steps{}/s.yaml", scale), long_game(76, 20'000 * scale));
        workspace.write(fmt::format("areas{}/s.yaml", scale), long_game(100 * scale, 5'000));
        for (int file = 0; file < 1'000 * scale; ++file) {
            workspace.write(fmt::format("files{}/{}.yaml", scale, file), long_game(4, 6));
        }
    }
    for (const std::string what : {"steps", "areas", "files"}) {
        const ProgramCost usual = cost_of_running(state, workspace, what + "1", 0);
        const ProgramCost tenfold = cost_of_running(state, workspace, what + "10", 0);
        state.counters[what + "_x10_s"] = tenfold.seconds;
        state.counters[what + "_x10_MB"] = tenfold.megabytes;
        state.counters[what + "_time_ratio"] = tenfold.seconds / usual.seconds;
        state.counters[what + "_memory_ratio"] = tenfold.megabytes / usual.megabytes;
    }
}

// The dearest refusal of files that are past a limit, most of them nearly as large as a file may be.
void input_refusals(benchmark::State& state) {
    const auto tier = [&](int i) {
        return fmt::format("x-{0}: &a{0} [{1}]\n", i + 1, times(9, fmt::format("*a{}, ", i).c_str()));
    };
    const ScratchFolder workspace;
    ProgramCost worst{0, 0};
    for (const std::string& text :
         {times(17 << 20, "#"), times(16'000'000, "["), times(8'000'000, "- "), '[' + times(8'000'000, "a,") + ']',
          times(8'000'000, "-\n"), times(2'500'000, "---\na\n"), "land: [a]\nx-0: &a0 [a]\n" + pieces(12, tier),
          "land: [a]\nx-a: &a " + times(1'000'000, "a") + "\nx-b: [" + times(100'000, "*a,") + ']',
          "land: [" + pieces(1'500'000, [](int i) { return fmt::format("a{},", i); }) + ']',
          "ruleset: r\ncards: {deck: [" + times(2'500'000, "1/1/1,") + "]}",
          "scenario: s\nsteps:\n" +
              times(200'001, "- {move: {from: a, to: b, units: {tank: 1}}, illegal: turn.phase}\n")}) {
        workspace.write("past.yaml", text);
        const ProgramCost cost = cost_of_running(state, workspace, "past.yaml", 2);
        worst = {std::max(worst.seconds, cost.seconds), std::max(worst.megabytes, cost.megabytes)};
    }
    state.counters["worst_s"] = worst.seconds;
    state.counters["worst_MB"] = worst.megabytes;
}

// The memory, in MB, for files of nearly 16 MiB that must be read to their end before they can be refused.
void input_late_refusals(benchmark::State& state) {
    const std::string past = "rules: {victory: {vp: 20000}}";
    const std::string scalars = "{scenario: s, x-a: &a [" + times(4'700'000, "a, ");
    const std::string step = R"({"move": {"from": "a", "to": "b", "units": {"tank": 1}}, "illegal": "turn.phase"},)";
    const ScratchFolder workspace;
    const auto measure = [&](const char* name, const std::string& text) {
        workspace.write("past.yaml", text);
        state.counters[name] = cost_of_running(state, workspace, "past.yaml", 2, 1).megabytes;
    };
    measure("nesting", scalars + times(70, "[") + times(71, "]") + '}');
    measure("aliased_nodes", scalars + "], x-b: *a}");
    measure("aliased_steps", scalars + "], x-b: &b [" + times(200'001, "{},") + "], steps: *b}");
    measure("areas", scalars + "], map: {land: [a], sea: [" +
                         pieces(1'024, [](int i) { return fmt::format("s{},", i); }) + "]}}");
    measure("cards", scalars + "], given: {hands: {red: [" + times(1'001, "1/1/1,") + "]}}}");
    measure("count_in_block", "scenario: s\nx-a:\n" + times(4'190'000, "- a\n") + past);
    measure("count_in_keys",
            "scenario: s\nx-a:\n" + pieces(1'900'000, [](int i) { return fmt::format(" {:x}:\n", i); }) + past);
    measure("count_in_json", R"({"scenario": "s", "map": {"land": ["a", "b"]}, "steps": [)" +
                                 times(199'999, step.c_str()) +
                                 R"({"produce": {"at": "a", "units": {"tank": 20000}}}]})");
    measure("count_in_documents", times(1'048'000, "---\nscenario: a\n") + "---\nscenario: s\n" + past);
}

const bool kInputLateRefusals = add_measurement("input/late_refusals", input_late_refusals);
const bool kInputGrowth = add_measurement("input/growth", input_growth);
const bool kInputRefusals = add_measurement("input/refusals", input_refusals);

}  // namespace
}  // namespace dust
