#pragma once

#include "checkers/fuzz/counterexample.hpp"
#include "checkers/parallel.hpp"
#include "checkers/premise_tracker.hpp"
#include "checkers/replay/coverage.hpp"

namespace dust {

struct FuzzOptions {
    std::int64_t games = 1'000;
    int max_rounds = 40;  // that each game plays, after any setup
    double seconds = 0;   // 0 for no limit
    std::uint64_t seed = 0;
    int jobs = 1;
    Shard shard{};
    bool checked = true;  // false plays the same games with no invariants, near misses or coverage
    bool shrinks = true;
    Progress progress{};
    Language language{};  // of the scenarios that it writes
    // Gets each game, in order, as the text of a scenario. Only that of a failing game fails.
    std::function<void(std::int64_t index, const std::string& yaml)> record{};
    PremiseTracker* premises = nullptr;  // is shown each state
};

// With a failure, the counts are of the games up to and including the one that failed.
struct FuzzResult {
    Coverage coverage;
    std::int64_t games = 0;
    std::int64_t finished = 0;
    std::int64_t abandoned = 0;  // before their last round, in a battle or a turn that would not end
    std::int64_t steps = 0;
    std::int64_t refusals = 0;  // of near misses
    std::optional<Counterexample> failure{};
    std::int64_t failed_game = 0;  // its index
};

// Plays random games from the end of `start`.
FuzzResult fuzz(const GameCase& start, const FuzzOptions& options);

}  // namespace dust
