#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>

#include "checkers/stopwatch.hpp"

namespace dust {

// The quickest of a few runs, which is the least disturbed by the rest of the machine.
template <class Work>
double best_seconds(int runs, Work work) {
    double best = 1e300;
    for (int run = 0; run < runs; ++run) {
        const Stopwatch clock;
        work();
        best = std::min(best, clock.seconds());
    }
    return best;
}

// Registers a function that times its own work and reports through `state.counters`.
inline bool add_measurement(const char* name, void (*measure)(benchmark::State&)) {
    benchmark::RegisterBenchmark(name,
                                 [measure](benchmark::State& state) {
                                     while (state.KeepRunning()) {
                                         measure(state);
                                     }
                                 })
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
    return true;
}

}  // namespace dust
