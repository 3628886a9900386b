#pragma once

#include "checkers/fuzz/game_case.hpp"
#include "checkers/invariants/checker.hpp"

namespace dust {

// What is known of the start of a counterexample. The first two have a game to show for it.
enum class Reach : std::uint8_t {
    FromDeal,
    FromFile,    // from the `given` position that the games started in
    OtherTable,  // it is a deal, but the map, the players or the deck were shrunk
    WellFormed,
    Altered  // the failure was met aside from the game, in a position made for it
};

template <>
inline constexpr auto kWords<Reach> = word_list("deal", "file", "other-table", "well-formed", "altered");

constexpr bool is_reachable(Reach reach) {
    return reach <= Reach::FromFile;
}
Message reach_in_words(Reach reach);

struct Counterexample {
    Breach breach;
    Scenario scenario;  // fails the same way under `run`
    int steps_before_shrinking = 0;
    Reach reach{};
};

// Of a case whose last action, or whose start if it has none, brings the breach. `origin` is of that start.
Counterexample whole_counterexample(const GameCase& found, Reach origin, const Breach& breach,
                                    const Language& language);
// The same, shrunk. `tick` is called all the while.
Counterexample counterexample_of(const GameCase& found, Reach origin, const Breach& breach, const Language& language,
                                 const std::function<void()>& tick);

}  // namespace dust
