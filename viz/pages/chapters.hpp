#pragma once

#include "engine/ruleset.hpp"
#include "words/message.hpp"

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

inline Message title_of(Chapter chapter) {
    return msg_for("chapter-title", word(chapter));
}
// By the first word of a built-in rule's ID. One that names no known subject or verb goes with the sequence of play.
Chapter chapter_of_id(std::string_view id);

// Each rule is in one chapter. A house rule follows the built-in rules on the same subject.
std::vector<Rule> rules_in(Chapter chapter, const Ruleset& rules);

}  // namespace dust
