#pragma once

#include <string>
#include <vector>

#include "engine/ruleset.hpp"
#include "viz/words/words.hpp"

namespace dust {

enum class StateRole : std::uint8_t {
    Start,
    Waiting,    // for somebody to act
    Skippable,  // the same, unless nobody has a choice
    Passing,    // takes no step: play goes straight on
    Attacker,   // waiting for that side's roll
    Defender,
    End
};

struct DiagramState {
    std::string id;
    StateRole role{};
    std::string title;
    std::vector<std::string> lines{};
    std::vector<std::string> house{};  // the house rules that bear on it
    int group = -1;
};

enum class TransitionStyle : std::uint8_t {
    Onward,
    Aside,  // less usual
    Back    // to an earlier state, so it has no say in the layout's order
};

struct DiagramTransition {
    std::string from;
    std::string to;
    std::string label{};
    TransitionStyle style = TransitionStyle::Onward;
    double chance = 0;  // where it is known
};

struct Diagram {
    std::string title;
    std::vector<std::string> notes{};
    std::vector<std::string> groups{};
    std::vector<DiagramState> states{};
    std::vector<DiagramTransition> transitions{};

    // A second one between the same states adds its label to the first.
    void connect(const DiagramTransition& transition);
    // Null if there is none.
    const DiagramState* find(std::string_view id) const;
};

std::string to_dot(const Diagram& diagram, Theme theme);

// The sentences of the house rules that forbid one of `verbs` or adjust one of `values`.
std::vector<std::string> house_rules_on(const Ruleset& rules, const Tongue& say, std::initializer_list<Verb> verbs,
                                        std::initializer_list<Adjusted> values);

// "Dust", or the name of a ruleset that is not the standard one.
std::string title_of(const Ruleset& rules);

}  // namespace dust
