#pragma once

#include <initializer_list>

#include "engine/ruleset.hpp"
#include "viz/diagrams/diagram.hpp"
#include "words/language.hpp"

namespace dust {

// What happens in one state of a chart, which says which house rules bear on it.
struct Happenings {
    Verbs verbs{};  // that may be forbidden or permitted there, and that fire triggers
    std::vector<Adjusted> values{};
    std::vector<Moment> moments{};  // beside those of the verbs
    std::optional<During> during{};
};

// Collects the house rules of each state, and then writes them into a chart.
class HouseNotes {
public:
    HouseNotes(const Ruleset& rules, Language language) : rules_(rules), say_(language) {}

    std::vector<Rule> bearing_on(Happenings here) const;
    // The triggers and actions whose `do` names an effect.
    std::vector<Rule> with_effect(std::string_view effect) const;
    void add(std::string_view state, std::vector<Rule> rules) { states_.emplace_back(state, std::move(rules)); }

    // A few stand in their boxes in full. Of many, the boxes have only numbers, and the texts are footnotes.
    void write(Diagram& chart) const;

private:
    void write_footnotes(Diagram& chart) const;

    const Ruleset& rules_;
    Language say_;
    std::vector<std::pair<std::string, std::vector<Rule>>> states_;
};

}  // namespace dust
