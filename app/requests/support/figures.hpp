#pragma once

#include "app/requests/drawing.hpp"
#include "app/requests/support/opening.hpp"

// For the requests that draw. Each throws InputError.
namespace dust {

FigureType type_of(const FigureTarget& target);
Written deliver_figure(const Session& session, const FigureTarget& target, std::string dot);

// Warns of figures in `folder` that are called `prefix` and a number, and have no namesake among those just written.
void warn_of_stale_figures(const Session& session, const std::string& folder, std::string_view prefix,
                           const Written& written);

}  // namespace dust
