#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/lines.hpp"
#include "app/requests/saved_file.hpp"
#include "app/requests/selection.hpp"
#include "checkers/fuzz/fuzz.hpp"
#include "checkers/judged.hpp"

// Does any random game break an invariant?
namespace dust {

struct FuzzRequest {
    static constexpr std::int64_t kMostGames = 1'000'000'000'000;

    MomentSelection moment{};  // with no path, games start at the deal of `table`
    TableSelection table{};
    std::optional<std::int64_t> games{};  // by default the usual number, or as many as `seconds` allows
    int max_rounds = FuzzOptions().max_rounds;
    double seconds = 0;
    std::uint64_t seed = 0;
    std::vector<std::string> holds{};  // more invariants
    std::string out = "counterexample.yaml";
    std::string record{};  // a folder for every game
    bool no_shrink = false;
    int jobs = 1;
    Shard shard{};
};

struct FuzzFinding {
    std::int64_t game = 0;  // from 1
    Ruling broken;
    int steps_before_shrinking = 0;
    std::size_t steps = 0;
    std::vector<Message> actions;
    bool shrunk = true;
    Reach reach{};
    SavedFile saved{};
    Judged verdict = Judged::Broken;
};

struct FuzzReport {
    std::uint64_t seed = 0;
    std::int64_t games = 0;
    std::int64_t finished = 0;
    std::int64_t steps = 0;
    std::int64_t refusals = 0;  // of near misses
    double seconds = 0;
    std::int64_t abandoned = 0;  // of the games
    CoverageTable coverage{};
    std::optional<FuzzFinding> finding{};
};

Answer<FuzzReport> ask(const FuzzRequest& request, const Context& context);
Doc to_doc(const FuzzReport& report);
// What was played, and last the verdict.
ReportLines lines_of(const FuzzReport& report);

}  // namespace dust
