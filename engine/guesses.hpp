#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/parameters.hpp"

namespace dust {

// A value of a ruleset that neither the sources nor that ruleset settle: a parameter, or a field of one unit.
struct Guess {
    std::string key;  // "ceasefire.count", "units.mech.initiative"
    Rule rule{};
    Doubt doubt{};
    std::vector<int> others{};  // the other readings of an open one, or an assumed number moved by 1; none for the deck
    const Parameter* parameter = nullptr;
    const UnitSetting* field = nullptr;
    UnitId unit = kNoUnit;

    bool is_deck() const { return parameter != nullptr && parameter->kind == ValueKind::Deck; }
    // These two are not for the deck.
    int get(const Ruleset& rules) const;
    void set(Ruleset& rules, int value) const;
    // As a file would have it.
    std::string show(const Ruleset& rules) const;
};

// In the order of the tables, parameters first.
std::vector<Guess> guesses_in(const Ruleset& rules);

// Whether the ruleset itself sets a key that is a guess in `standard`.
bool is_settled(std::string_view key, const Ruleset& rules);

}  // namespace dust
