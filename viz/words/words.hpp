#pragma once

#include <fmt/format.h>

#include <string>

#include "engine/catalogue.hpp"
#include "viz/look.hpp"
#include "words/legacy.hpp"

namespace dust {

// The reader's language. Each phrase is written once, with its English and its Italian side by side.
class Tongue {
public:
    explicit Tongue(Language language) : language_(language) {}

    Language language() const { return language_; }
    bool is_italian() const { return language_.code() == "it"; }

    template <class... Values>
    std::string operator()(std::string_view english, std::string_view italian, const Values&... values) const {
        return fmt::vformat(is_italian() ? italian : english, fmt::make_format_args(values...));
    }
    // Each noun is as `counted` takes it: count(2, "hit", "colpo/colpi").
    std::string count(std::int64_t number, std::string_view english, std::string_view italian) const {
        return counted(number, is_italian() ? italian : english);
    }
    // "a, b and c"
    std::string all_of(std::vector<std::string> items) const;
    // "12.5%", without ever rounding to impossible or to certain.
    std::string percent(double chance, int decimals = 1) const;

    std::string name(Phase phase) const;
    std::string name(Outcome outcome) const;
    std::string name(Side side) const;
    std::string name(RuleSource basis) const;
    std::string name(Supremacy supremacy) const;
    // "Amphibious battle"
    std::string name(AttackKind kind) const;

    // In the form that goes with `number`.
    std::string unit(const UnitType& type, std::int64_t number = 1) const;
    // "2 tanks and 1 mech"
    std::string units(const Units& units, const Ruleset& rules) const;
    // A house rule keeps the words of its author.
    std::string sentence(Rule rule, const Ruleset& rules) const;

private:
    Language language_;
};

// For our own words, at the start of a sentence.
std::string capitalised(std::string text);

}  // namespace dust
