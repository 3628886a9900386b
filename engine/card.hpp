#pragma once

#include <compare>
#include <string>

namespace dust {

struct Card {
    int combat = 0;
    int movement = 0;
    int production = 0;
    int stars = 0;

    auto operator<=>(const Card&) const = default;
};

// What a player with no card to draw plays.
inline constexpr Card kBlankCard{};
// What a starting position's player has played unless it says otherwise. It belongs to the format, not to a ruleset.
inline constexpr Card kDefaultCard{3, 3, 0, 0};

// As written in files: "3/2/2*".
inline std::string to_string(const Card& card) {
    return std::to_string(card.combat) + '/' + std::to_string(card.movement) + '/' + std::to_string(card.production) +
           std::string(card.stars, '*');
}

}  // namespace dust
