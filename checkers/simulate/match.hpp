#pragma once

#include <functional>

#include "checkers/simulate/bot.hpp"

namespace dust {

struct MatchOptions {
    int max_rounds = 0;            // to play, after any setup
    const State* start = nullptr;  // by default the deal
    // These seats take any legal action, as the fuzzer does, in place of a bot's.
    PerPlayer<bool> random_seats{};
    // Is shown each action with the state before it.
    std::function<void(const State&, const Action&)> observe{};
};

// How one game went.
struct MatchRecord {
    bool finished = false;
    bool stuck = false;  // nothing was legal, or a turn would not end
    int rounds = 0;      // the number of the last that was played, in whole or in part
    PerPlayer<Score> vp{};
    // Who had the most VP after half the rounds that were played here, rounded down. Nobody, if several had.
    PlayerId half_time_leader = kNobody;
    PerPlayer<bool> winner{};
    PerPlayer<AreaId> home{};
    std::array<std::int64_t, kMaxUnitTypes> built{};
    std::int64_t centres_built = 0;                              // after setup
    std::array<std::int64_t, kWords<Outcome>.size()> battles{};  // by outcome
    std::int64_t capitals_taken = 0;
    std::vector<std::int64_t> fired{};  // by house rule
};

// The round after which a game is given up.
inline int last_round(const State& start, int max_rounds) {
    return std::max(start.round, 1) - 1 + max_rounds;
}

// Plays a game. Every action goes through the engine's validation.
MatchRecord play_match(const Game& game, Bot& bot, Random random, const MatchOptions& options);

}  // namespace dust
