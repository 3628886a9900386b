#pragma once

#include <string>
#include <vector>

#include "engine/ruleset.hpp"
#include "viz/draw/palette.hpp"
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

// Where a state stands in a chart. The boxes of a row are equally high, unless one has far more to say.
struct Berth {
    int row = 0;
    double centre = 0;
    double width = 190;
};

struct DiagramState {
    std::string id;
    StateRole role{};
    std::string title;
    std::vector<std::string> lines{};
    std::vector<std::string> house{};  // the house rules that bear on it
    Berth berth{};
};

enum class BoxSide : std::uint8_t { Top, Bottom, Left, Right };

// A point of a box's outline, `offset` down or to the right of the middle of a side.
struct Port {
    BoxSide side{};
    double offset = 0;
};

// How an arrow runs in a chart: straight, or with two corners and a stretch `lane` away from the box that it enters.
struct Wiring {
    Port from{BoxSide::Bottom};
    Port to{BoxSide::Top};
    double lane = 0;
};

constexpr Wiring loop_on(BoxSide side) {
    return {{side, -8}, {side, 8}, 16};
}

struct DiagramTransition {
    std::string from;
    std::string to;
    std::string label{};  // it may have several lines
    Wiring wiring{};
    bool dashed = false;
    double chance = 0;  // where it is known
};

// A titled panel behind some columns of a chart.
struct Band {
    std::string title;
    double left = 0;
    double right = 0;
};

struct Diagram {
    std::string title;
    std::vector<std::string> notes{};
    std::vector<DiagramState> states{};
    std::vector<DiagramTransition> transitions{};
    std::vector<Band> bands{};
    double row_gap = 0;           // of a chart; with 0 there are no berths or wirings, and Graphviz finds a layout
    std::string endings_title{};  // above the endings that a crowded diagram lists at the foot of a state

    void connect(DiagramTransition transition) { transitions.push_back(std::move(transition)); }
    // Null if there is none.
    const DiagramState* find(std::string_view id) const;
};

std::string to_dot(const Diagram& diagram, Theme theme);

Rgb fill_of(StateRole role, Theme theme);

// The sentences of the house rules that forbid one of `verbs` or adjust one of `values`.
std::vector<std::string> house_rules_on(const Ruleset& rules, const Tongue& say, std::initializer_list<Verb> verbs,
                                        std::initializer_list<Adjusted> values);

// "Dust", or the name of a ruleset that is not the standard one.
std::string title_of(const Ruleset& rules);

std::vector<std::string> lines_of(std::string_view text);

}  // namespace dust
