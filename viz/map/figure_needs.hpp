#pragma once

#include "viz/map/layout.hpp"
#include "viz/map/legend_contents.hpp"
#include "viz/map/symbols.hpp"

namespace dust {

// What the figures of a scenario must have room for, gathered a frame at a time so that none need be kept.
class FigureNeeds {
public:
    // It keeps a reference to the game. The groups that are marked are those that `naming` names, or else the
    // scenario's rules.
    FigureNeeds(const Scenario& scenario, const Game& game, const Look& look, const Crop& its_crop,
                const Ruleset* naming = nullptr);

    // Each in its turn, from the start.
    void add(const Frame& frame);

    Crop crop;
    AreaSet shown;
    MapSymbols symbols;
    LegendContents legend;
    std::vector<Vec> largest_cards;  // by area

private:
    std::optional<State> previous_;
};

}  // namespace dust
