#pragma once

#include <vector>

#include "engine/state.hpp"

namespace dust {

// In place of a roll state's number: the roll brings a ceasefire.
inline constexpr int kCeasefire = -1;

// The part of a battle's state that is not its armies.
struct RollState {
    Side to_roll{};
    BySide<int> misses{};
    int after_miss = kCeasefire;
    int entry = 0;  // where a hit leads
};

// A way for a hit to bring the battle to a new pair of armies.
struct HitEntry {
    Side shooter{};
    int roll_state = kCeasefire;

    bool operator==(const HitEntry&) const = default;
};

struct RollStates {
    // A miss leads to a later one, unless they go round.
    std::vector<RollState> all;
    std::vector<HitEntry> entries;
    int start = 0;
    // With no ceasefire there is one for each side's roll, or one at sea, and a miss leads from the last to the first.
    bool go_round = false;
};

// Found by asking the engine what follows a hit and a miss. The battle is not a strike.
RollStates roll_states_of(const Game& game, const State& state);

}  // namespace dust
