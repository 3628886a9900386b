#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/battle_selection.hpp"
#include "app/requests/odds_advice.hpp"
#include "app/requests/selection.hpp"
#include "checkers/odds/forecast.hpp"

// How will this battle end?
namespace dust {

struct OddsRequest {
    MomentSelection moment{};  // with a battle open; with no path, it is `battle`
    BattleSelection battle{};
    Tactics tactics{};
};

struct OddsReport {
    SharedRules rules;
    Matchup matchup;
    Tactics tactics;                // with its policy
    std::optional<Side> to_roll{};  // nobody, if the triggers of the attack end the battle
    BySide<int> dice{};             // of a side that is to roll
    int ceasefire_count = 0;
    Odds odds{};
    double value = 0;
    BySide<SideAdvice> advice{};  // with retreats, unless the battle is over at once
    double seconds = 0;
    std::vector<std::string> elsewhere{};  // the places that house rules name, where a staged battle is not
};

Answer<OddsReport> ask(const OddsRequest& request, const Context& context);
Doc to_doc(const OddsReport& report);

// With the ruleset's policy, if they name none.
Tactics with_policy(Tactics tactics, const Ruleset& rules);
// Adds `outcomes` and `expected_loss`.
void add_odds(Doc& doc, const Odds& odds);
// Adds `policy`, which they have, and with retreats `worth`.
void add_tactics(Doc& doc, const Tactics& tactics);
// "captured", or "endless".
Message ending_name(Outcome ending);

}  // namespace dust
