#pragma once

#include "app/requests/drawing.hpp"
#include "app/requests/selection.hpp"

// A map, a position, or one step.
namespace dust {

struct DrawMapRequest {
    MomentSelection moment{};  // its path may be of a map, and is `world` by default
    bool before = false;       // the step's action, on the position before it
    FocusSelection focus{};
    Theme theme = Theme::Colour;
    FigureTarget target{};
    FigureForm form{};
};

Answer<Written> ask(const DrawMapRequest& request, const Context& context);

}  // namespace dust
