#pragma once

#include "checkers/odds/odds.hpp"

namespace dust {

struct OddsShift {
    Message battle;  // "3 tanks against 2 tanks"
    Odds a;
    Odds b;
};

struct OddsShifts {
    int battles = 0;  // that were compared
    std::vector<OddsShift> shifted;
};

// Of typical battles between the units that both rulesets have in play.
OddsShifts odds_shifts(const SharedRules& a, const SharedRules& b);

}  // namespace dust
