#include "checkers/fuzz/game_case.hpp"
#include "checkers/replay/replay.hpp"
#include "checkers/sample/sampler.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "dsl/write/writers.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/program_cost.hpp"

namespace dust {
namespace {

// The first steps of a random game for six on `world`.
std::string six_player_game(int steps) {
    GameCase played{from_the_deal(standard_rules(), world_map(), kMaxPlayers), {}};
    const Game game = played.setting.game();
    Events events;
    State state = played.setting.start(game, events);
    Random random(1);
    Sampler sampler(game, {}, random);
    for (auto action = sampler.next(state); action && std::ssize(played.actions) < steps;
         action = sampler.next(state)) {
        apply(game, state, played.actions.emplace_back(*action), events);
    }
    return to_yaml_file(write_scenario(scenario_of(played)));
}

double seconds_to_draw(benchmark::State& state, const ScratchFolder& workspace, const std::string& arguments) {
    return best_seconds(2, [&] {
        if (workspace.dustcheck(arguments).exit != 0) {
            state.SkipWithError("the command failed");
        }
    });
}

void draw_two_hundred_steps(benchmark::State& state) {
    const ScratchFolder workspace;
    workspace.write("game.yaml", six_player_game(200));
    const double svg = seconds_to_draw(state, workspace, "draw steps game.yaml -o steps");
    const double dot = seconds_to_draw(state, workspace, "draw steps game.yaml -o steps --type dot");
    if (!workspace.has("steps/step-200.svg")) {
        state.SkipWithError("the game was too short");
    }
    state.counters["svg_s"] = svg;
    state.counters["dot_s"] = dot;
    state.counters["share_in_graphviz"] = 1 - dot / svg;
}

// The memory to draw one step of the longest scenario, over that to run it and to draw one of a short scenario.
void draw_a_step_of_a_long_game(benchmark::State& state) {
    const ScratchFolder workspace;
    for (const int steps : {3, 200'000}) {
        std::string text =
            "scenario: s\nrules: {victory: {vp: 10000}, scoring: {supremacy: 0}}\n"
            "given: {phase: cards, board: {" +
            world_map()->areas[world_map()->land.nth(1)].name + ": {owner: red, tank: 1}}}\nsteps:\n";
        for (int step = 0; step < steps; ++step) {
            text += step == 0 ? "- play: random\n" : "- {roll: 0, illegal: turn.battle}\n";
        }
        workspace.write(fmt::format("{}.yaml", steps), text);
    }
    const auto megabytes = [&](const std::string& arguments) {
        return cost_of_program(state, workspace, arguments, 0, 1).megabytes;
    };
    const double run = megabytes("run 200000.yaml");
    const double figure = megabytes("draw map 3.yaml --step 1 -o map.svg");
    double most = 0;
    for (const std::string flags : {"", "--step 1", "--step 100000 --before", "--step 200000"}) {
        most = std::max(most, megabytes("draw map 200000.yaml -o map.svg " + flags));
    }
    state.counters["run_MB"] = run;
    state.counters["figure_MB"] = figure;
    state.counters["draw_MB"] = most;
    state.counters["ratio"] = most / (run + figure);
}

void report_the_conformance_suite(benchmark::State& state) {
    const ScratchFolder workspace;
    state.counters["seconds"] =
        seconds_to_draw(state, workspace, "report \"$SOURCE/scenarios/conformance\" -o report.html");
    state.counters["MB"] = static_cast<double>(workspace.read("report.html").size()) / 1e6;
}

const bool kDrawSteps = add_measurement("draw/200_steps", draw_two_hundred_steps);
const bool kDrawLongGame = add_measurement("draw/step_of_200000", draw_a_step_of_a_long_game);
const bool kReportSize = add_measurement("report/conformance", report_the_conformance_suite);

}  // namespace
}  // namespace dust
