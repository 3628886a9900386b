#pragma once

#include <array>
#include <string>

#include "dsl/model/scenario.hpp"
#include "viz/look.hpp"
#include "words/colours.hpp"

namespace dust {

inline constexpr Rgb kPaper{255, 255, 255};

struct Palette {
    Rgb ink;
    Rgb faint;  // text that matters less
    Rgb rule;   // thin frames
    Rgb panel;
    Rgb sea;
    Rgb land;
    Rgb coast;
    Rgb land_link;
    Rgb sea_link;
    Rgb sea_card;
    Rgb sea_name;
    Rgb capital;
    Rgb vk;
    Rgb alarm;  // refusals and losses
    Rgb alarm_panel;
};

const Palette& palette_of(Theme theme);

// How one owner's pieces look. The initial tells owners apart where colour cannot.
struct Livery {
    Rgb fill;
    Rgb ink;   // on the fill
    Rgb edge;  // that stands out against paper
    std::string initial;
};

// By PlayerId, neutrals included.
using Liveries = std::array<Livery, kNeutral + 1>;

// `names` are those of the scenario's players as the figure shows them.
Liveries liveries_of(const Scenario& scenario, const std::vector<std::string>& names, Theme theme);

}  // namespace dust
