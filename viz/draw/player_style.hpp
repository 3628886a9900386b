#pragma once

#include <array>
#include <string>
#include <vector>

#include "dsl/model/scenario.hpp"
#include "viz/draw/palette.hpp"

namespace dust {

// How one owner's pieces look. The initial tells owners apart where colour cannot.
struct PlayerStyle {
    Rgb fill;
    Rgb ink;   // on the fill
    Rgb edge;  // that stands out against paper
    std::string initial;
};

// By PlayerId, neutrals included.
using PlayerStyles = std::array<PlayerStyle, kNeutral + 1>;

// `names` are those of the scenario's players as the figure shows them.
PlayerStyles player_styles(const Scenario& scenario, const std::vector<std::string>& names, Theme theme);

}  // namespace dust
