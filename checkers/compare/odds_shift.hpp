#pragma once

#include "checkers/odds/odds.hpp"

namespace dust {

// On average. It is all that can shift in a strike, which has only one ending.
double defenders_left(const Odds& odds);

struct OddsShift {
    Message battle;  // "3 tanks against 2 tanks"
    Odds a;
    Odds b;

    bool is_visible() const;
};

// One of the rulesets cannot stage or solve it.
struct UnsolvedBattle {
    Message battle;
    Message reason;
};

struct OddsShifts {
    int battles = 0;  // that were compared
    std::vector<OddsShift> shifted;
    std::vector<UnsolvedBattle> unsolved;
};

Message matchup_in_words(const Matchup& matchup, const Ruleset& rules);

// Of typical battles between the units that both rulesets have in play.
OddsShifts odds_shifts(const SharedRules& a, const SharedRules& b);

}  // namespace dust
