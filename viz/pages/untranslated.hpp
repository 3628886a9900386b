#pragma once

#include "dsl/model/scenario.hpp"
#include "viz/look.hpp"

// Warnings of what a book or an aid cannot say to its readers, since its author gave no text for them.
namespace dust {

std::vector<Diagnostic> missing_texts(const Ruleset& rules, const Look& look);
std::vector<Diagnostic> missing_texts(const Map& map, const Look& look);
std::vector<Diagnostic> missing_texts(const Scenario& scenario, const Look& look);

}  // namespace dust
