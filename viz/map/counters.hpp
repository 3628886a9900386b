#pragma once

#include <set>

#include "engine/state.hpp"
#include "words/narrator.hpp"

namespace dust {

// The counters of one scenario in words, such as "Saved points: 4" or "Has moved: tank 2, mech 1". A counter goes
// with its first area, or else with its first player, or else with the game.
class CounterNotes {
public:
    explicit CounterNotes(const Game& game) : game_(game), narrator_(game, Naming::Labels) {}

    // Each state of the scenario is included before any is put in words.
    void include(const State& state);

    // Only entries that are not at their start. But a plain counter of the game or of the players is there
    // throughout, if it is ever away from its start.
    std::vector<Message> of_area(const State& state, AreaId area) const { return of(state, CounterIndex::Area, area); }
    std::vector<Message> of_player(const State& state, PlayerId player) const {
        return of(state, CounterIndex::Player, player);
    }
    std::vector<Message> of_game(const State& state) const { return of(state, std::nullopt, 0); }

private:
    std::vector<Message> of(const State& state, std::optional<CounterIndex> keeper, int which) const;
    Message values_of(const State& state, int counter, int which) const;

    const Game& game_;
    Narrator narrator_;
    std::set<int> in_play_;  // the counters that are ever away from their start
};

// The area that an entry goes with, or kNoArea.
AreaId area_of(const Game& game, const CounterEntry& entry);

}  // namespace dust
