#include "checkers/fuzz/game_case.hpp"
#include "checkers/replay/replay.hpp"
#include "checkers/sample/sampler.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "dsl/write/writers.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/scratch_folder.hpp"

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

void report_the_conformance_suite(benchmark::State& state) {
    const ScratchFolder workspace;
    state.counters["seconds"] =
        seconds_to_draw(state, workspace, "report \"$SOURCE/scenarios/conformance\" -o report.html");
    state.counters["MB"] = static_cast<double>(workspace.read("report.html").size()) / 1e6;
}

const bool kDrawSteps = add_measurement("draw/200_steps", draw_two_hundred_steps);
const bool kReportSize = add_measurement("report/conformance", report_the_conformance_suite);

}  // namespace
}  // namespace dust
