#pragma once

#include "app/requests/odds.hpp"

// How do N of one unit fare against M of another?
namespace dust {

struct OddsTableRequest {
    static constexpr int kLargest = 60;

    BySide<std::string> units{};
    int size = 10;
    BattleSelection base{};  // what every battle has besides
    Tactics tactics{};
    std::string rules{};
    int jobs = 1;
};

struct OddsTable {
    SharedRules rules;
    BySide<UnitId> units;
    int size = 0;
    Matchup base;
    Tactics tactics;               // with its policy
    std::vector<Odds> cells{};     // a row for each number of attackers
    std::vector<double> values{};  // of the same
    double seconds = 0;
    std::vector<std::string> elsewhere{};

    Matchup matchup(int cell) const;
    // Of a capture, or for a strike of leaving no defender.
    double chance_of_success(int cell) const;
};

Answer<OddsTable> ask(const OddsTableRequest& request, const Context& context);
Doc to_doc(const OddsTable& table);

}  // namespace dust
