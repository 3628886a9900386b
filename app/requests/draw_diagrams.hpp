#pragma once

#include "app/requests/battle_selection.hpp"
#include "app/requests/drawing.hpp"

namespace dust {

// The states of setup and of a round.
struct DrawPhasesRequest {
    std::string rules{};
    Theme theme = Theme::Colour;
    FigureTarget target{};
    FigureForm form{};
};

// How any battle of a kind goes, or with armies the states of that battle and their chances.
struct DrawBattleRequest {
    BattleSelection battle{};
    bool every_roll = false;  // each miss has an arrow of its own
    std::string rules{};
    Theme theme = Theme::Colour;
    FigureTarget target{};
    FigureForm form{};
};

Answer<Written> ask(const DrawPhasesRequest& request, const Context& context);
Answer<Written> ask(const DrawBattleRequest& request, const Context& context);

}  // namespace dust
