#pragma once

#include "app/requests/drawing.hpp"
#include "app/requests/selection.hpp"

// One figure for each step, all in one layout.
namespace dust {

struct DrawStepsRequest {
    MomentSelection moment{};  // the last to draw
    std::string folder{};
    FigureType type = FigureType::Svg;
    int pixels = 0;
    bool before = false;
    FocusSelection focus{};
    Theme theme = Theme::Colour;
    FigureForm form{};
};

Answer<Written> ask(const DrawStepsRequest& request, const Context& context);

}  // namespace dust
