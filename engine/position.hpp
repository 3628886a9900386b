#pragma once

#include <optional>
#include <vector>

#include "engine/remark.hpp"
#include "engine/state.hpp"

namespace dust {

struct AreaContents {
    PlayerId owner = kNobody;
    Units units{};
    bool centre = false;

    bool operator==(const AreaContents&) const = default;
};

struct Seat {
    std::optional<Card> card;  // played this round; the default stand-in if there is none
    std::vector<Card> hand;

    AreaId home = kNoArea;
    bool out = false;

    bool operator==(const Seat&) const = default;
};

// A scenario's `given`: the start of a phase.
struct Position : PlayerCounts {
    Phase phase = Phase::Production;
    int round = 0;
    std::vector<PlayerId> order;
    PlayerId turn = kNobody;  // in the cards phase, nobody
    std::vector<Seat> seats;  // by player
    std::array<PlayerId, kSupremacies.size()> supremacy{kNobody, kNobody, kNobody};
    std::vector<AreaContents> board;  // by area
    std::optional<int> allowance;     // the points, moves or attacks left, in place of what the rules give
    std::vector<Card> discards;
    std::vector<std::pair<CounterEntry, int>> counters;  // those that are not at their start, by cell
    std::vector<std::pair<Rule, PlayerId>> used;         // the actions whose `once` is spent, sorted; chance is kNobody

    bool operator==(const Position&) const = default;
};

// The cards that a Game for this position must know, beside the deck.
std::vector<Card> cards_named(const Position& position);

// The state before the deal.
State start(const Game& game);

// The state at the start of the position's phase. `events` gets what happens as that phase begins.
State start(const Game& game, const Position& position, Events& events);

// The position closest to `state`, if a position can start there. It forgets the latest outcome and what was
// produced, built and attacked this turn, and its discards are back in the pile.
std::optional<Position> position_of(const Game& game, const State& state);

}  // namespace dust
