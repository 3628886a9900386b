#pragma once

#include "app/requests/odds_attacks.hpp"
#include "app/requests/odds_table.hpp"

namespace dust {

// The battle, its outcomes, and the spread of survivors as bars.
void print_odds(const OddsReport& report);
void print_odds_table(const OddsTable& table);
void print_attacks(const AttacksReport& report);

}  // namespace dust
