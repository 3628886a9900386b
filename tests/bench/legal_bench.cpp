#include <fmt/format.h>

#include "tests/bench/measure.hpp"
#include "tests/bench/program_cost.hpp"
#include "tests/support/long_front.hpp"

namespace dust {
namespace {

// For each kind of `forbid`: how many times the time grows from 76 areas to 760, over how many times the output does.
void legal_growth(benchmark::State& state) {
    struct Forbid {
        std::string name;
        std::string when;
        std::string verb = "move";
        int stretch = 760;
    };
    const std::vector<Forbid> forbids{{"count", "action.count > 2"},
                                      {"count_scattered", "action.count > 2", "move", 1},
                                      {"destination", "action.to == \"a5\""},
                                      {"pair", "action.from == \"a5\" and action.to == \"a7\""},
                                      {"whole_board", "army(player) > 3 and action.count > 2"},
                                      {"no_bombers", "action.units.bomber > 0"},
                                      {"attack", "action.count > 2", "attack", 1}};
    const ScratchFolder workspace;
    for (const Forbid& forbid : forbids) {
        const auto seconds_a_byte = [&](int areas) {
            workspace.write("s.yaml", long_front(areas, forbid.stretch, forbid.verb == "move" ? "movement" : "combat",
                                                 forbid_rule(forbid.verb, forbid.when), "tank: 3, bomber: 1"));
            const double seconds = cost_of_program(state, workspace, "legal s.yaml").seconds;
            return seconds / static_cast<double>(workspace.read("out").size());
        };
        state.counters[forbid.name] = seconds_a_byte(760) / seconds_a_byte(76);
    }
}

const bool kLegalGrowth = add_measurement("legal/growth", legal_growth);

}  // namespace
}  // namespace dust
