#pragma once

#include "app/requests/drawing.hpp"
#include "app/requests/support/opening.hpp"
#include "viz/draw/dot.hpp"

// For the requests that draw. Each throws InputError.
namespace dust {

FigureType type_of(const FigureTarget& target);
Written deliver_figure(const Session& session, const FigureTarget& target, const Figure& figure);
// Adds it to `written`.
void write_figure(const Session& session, const FigureTarget& target, const Figure& figure, Written& written);
void check_form(const FigureForm& form, const Map& map, FigureType type);
// `markup` is DOT or HTML.
void warn_of_missing_fonts(const Session& session, std::string_view markup);

// Warns of figures in `folder` that are called `prefix` and a number, and have no namesake among those just written.
void warn_of_stale_figures(const Session& session, const std::string& folder, std::string_view prefix,
                           const Written& written);

}  // namespace dust
