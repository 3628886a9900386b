#pragma once

#include <map>
#include <set>

#include "dsl/model/scenario.hpp"

namespace dust {

// A model of the rounds of a game, written from docs/rules.md. It shares the engine's plain data and none of its rules.
// It follows the numbers of a ruleset, with the standard switches and choices, and knows no setup.
struct Ledger {
    using Cards = std::multiset<Card>;

    struct Player {
        Cards hand;
        std::optional<Card> played;
        bool stand_in = false;
        AreaId home = kNoArea;
        Score vp = 0;
    };

    struct Fight {
        AreaId from = kNoArea;
        AreaId to = kNoArea;
        Units attackers;
        bool attacker_rolls = false;
        int misses = 0;
        BySide<int> retreats{};
    };

    // The setting starts from a position in a round.
    explicit Ledger(const Scenario& setting);

    // Moves, land attacks and retreats only along one link, and rolls that choose no casualties.
    bool knows(const Action& action) const;
    // Returns whether it was allowed, and so entered.
    bool enter(const Action& action);

    PlayerId turn() const { return order[turn_index]; }
    PlayerId roller() const { return board[fight->attacker_rolls ? fight->from : fight->to].owner; }
    const Cards& drawn_from() const { return pile.empty() ? discards : pile; }
    int dice() const;

    SharedRules rules;
    std::shared_ptr<const Map> map;
    Phase phase{};
    int round = 0;
    std::vector<PlayerId> order;
    int turn_index = 0;
    int allowance = 0;  // points, moves or attacks, as the phase has it
    std::vector<Player> players;
    std::array<PlayerId, 3> supremacy{};
    std::vector<AreaContents> board;
    Cards pile;
    Cards discards;
    std::map<AreaId, int> produced;
    std::set<AreaId> new_centres;
    std::set<std::pair<AreaId, AreaId>> attacked;
    std::optional<Fight> fight;
};

}  // namespace dust
