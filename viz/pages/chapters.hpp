#pragma once

#include "viz/words/words.hpp"

namespace dust {

// Of the rulebook, in the order of play.
enum class Chapter : std::uint8_t {
    Changes,
    MapSymbols,
    Sequence,
    Cards,
    Setup,
    Production,
    Movement,
    Attacks,
    Battles,
    Retreats,
    Scoring,
    Guarantees,
    Odds
};

template <>
inline constexpr auto kWords<Chapter> = word_list("changes", "pieces", "sequence", "cards", "setup", "production",
                                                  "movement", "attacks", "battles", "retreats", "scoring", "guarantees",
                                                  "odds");

inline constexpr auto kChapters = [] {
    std::array<Chapter, kWords<Chapter>.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = static_cast<Chapter>(i);
    }
    return all;
}();

std::string title_of(Chapter chapter, const Tongue& say);

// Each rule is in one chapter. A house rule follows the built-in rules on the same subject.
std::vector<Rule> rules_in(Chapter chapter, const Ruleset& rules);

// The words that the rules use without explaining them.
std::string terms_of_the_board(const Tongue& say);

}  // namespace dust
