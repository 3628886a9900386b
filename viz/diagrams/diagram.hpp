#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "viz/draw/dot.hpp"
#include "viz/draw/palette.hpp"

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

// Where a state stands in a chart. The states of a row go from left to right in their order, and are centred.
struct ChartPlace {
    int row = 0;
    int panel = 0;
    bool aside = false;  // to the right of those that are centred
};

struct DiagramState {
    std::string id;
    StateRole role{};
    std::string title;
    std::vector<std::string> lines{};
    std::vector<std::string> house{};  // the house rules that bear on it
    ChartPlace place{};
};

enum class LoopSide : std::uint8_t { Left, Right, Below };

struct DiagramTransition {
    std::string from;
    std::string to;
    std::vector<std::string> label{};  // its lines
    LoopSide loop{};                   // in a chart, if it comes back to its own state
    bool dashed = false;
    double chance = 0;  // where it is known
};

// A house rule that the boxes of a chart refer to by its number, from 1.
struct Footnote {
    std::string id;
    std::string occasion;
    std::string text;
};

struct Diagram {
    std::string title;
    std::vector<std::string> notes{};
    std::vector<DiagramState> states{};
    std::vector<DiagramTransition> transitions{};
    bool is_chart = false;              // its states have places; otherwise Graphviz arranges them
    std::vector<std::string> panels{};  // the titles of a chart's parts, if it has several side by side
    std::string endings_title{};        // above the endings that a crowded diagram lists at the foot of a state
    std::string footnotes_title{};
    std::vector<Footnote> footnotes{};

    void connect(DiagramTransition transition) { transitions.push_back(std::move(transition)); }
    // Null if there is none.
    const DiagramState* find(std::string_view id) const;
};

std::string to_dot(const Diagram& diagram, Theme theme);
Figure draw_diagram(Diagram diagram, const Look& look);

Rgb fill_of(StateRole role, Theme theme);

}  // namespace dust
