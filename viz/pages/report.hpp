#pragma once

#include "checkers/replay/suite.hpp"
#include "viz/look.hpp"

namespace dust {

// A replay of more steps shows its first ones, or those that lead up to its failure.
inline constexpr int kMostStepsReplayed = 1000;

// One self-contained HTML page. The suite has kept its traces and their frames. Built-in rules are worded with the
// numbers of `rules`.
std::string report_page(const Suite& suite, const Ruleset& rules, const Look& look, const Progress& progress = {});

}  // namespace dust
