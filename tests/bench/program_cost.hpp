#pragma once

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <sstream>

#include "tests/support/scratch_folder.hpp"

namespace dust {

struct ProgramCost {
    double seconds = 1e300;
    double megabytes = 0;
};

// Processor time and peak memory, as GNU time sees them, at the best of a few runs. The output goes to the file `out`.
// A run that is to exit with 2 must name a limit.
inline ProgramCost cost_of_program(benchmark::State& state, const ScratchFolder& workspace,
                                   const std::string& arguments, int exit = 0, int runs = 3) {
    ProgramCost best;
    for (int run = 0; run < runs; ++run) {
        const Ran ran = workspace.shell(fmt::format(
            "TIMEFORMAT='%3U %3S'; time env time -q -f %M -o memory dustcheck {} >out 2>errors", arguments));
        if (ran.exit != exit || (exit == 2 && workspace.read("errors").find("limit of") == std::string::npos)) {
            state.SkipWithError((arguments + " does not end as it should").c_str());
            break;
        }
        double user = 0;
        double system = 0;
        std::istringstream(ran.err) >> user >> system;
        best = {std::min(best.seconds, user + system), std::stod(workspace.read("memory")) / 1024};
    }
    return best;
}

}  // namespace dust
