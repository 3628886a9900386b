#pragma once

#include "checkers/compare/odds_shift.hpp"
#include "dsl/model/scenario.hpp"

namespace dust {

// The odds under two rulesets where one house rule applies.
struct HouseOdds {
    std::string id;
    int battles = 0;                   // that were compared
    std::optional<OddsShift> shift{};  // the first, which ends the search
    Message why_not_tried{};           // if there were none
};

// For each house rule of either ruleset that bears on a battle. A rule that they have in different forms counts as
// applying only where those give different values. The battles are staged on `maps`.
std::vector<HouseOdds> house_odds(const SharedRules& a, const SharedRules& b,
                                  const std::vector<std::shared_ptr<const Map>>& maps, const Progress& progress);

}  // namespace dust
