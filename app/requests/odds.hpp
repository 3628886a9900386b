#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/battle_selection.hpp"
#include "app/requests/selection.hpp"
#include "checkers/odds/odds.hpp"

// How will this battle end?
namespace dust {

struct OddsRequest {
    MomentSelection moment{};  // with a battle open; with no path, it is `battle`
    BattleSelection battle{};
    std::optional<Policy> policy{};  // by default the ruleset's
};

struct OddsReport {
    SharedRules rules;
    Matchup matchup;
    Policy policy{};
    std::optional<Side> to_roll{};  // nobody, if the triggers of the attack end the battle
    BySide<int> dice{};             // of a side that is to roll
    int ceasefire_count = 0;
    Odds odds{};
    double seconds = 0;
    std::vector<std::string> elsewhere{};  // the places that house rules name, where a staged battle is not
};

Answer<OddsReport> ask(const OddsRequest& request, const Context& context);
Doc to_doc(const OddsReport& report);

// `outcomes` and `expected_loss`.
Doc to_doc(const Odds& odds);
// "captured", or "endless".
Message ending_name(Outcome ending);

}  // namespace dust
