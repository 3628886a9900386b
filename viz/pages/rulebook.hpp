#pragma once

#include "viz/look.hpp"
#include "viz/pages/examples.hpp"

namespace dust {

struct RulebookOptions {
    Look look{};
    FigureType figures = FigureType::Svg;
    int examples_per_rule = kMaxCount;
    Progress progress{};  // counts chapters and examples
};

struct Rulebook {
    // By their paths in the rulebook's folder: the figures, then rulebook.md and rulebook.html.
    std::vector<std::pair<std::string, std::string>> files;
    int examples = 0;
    std::vector<Diagnostic> warnings;  // of gaps in the book
};

// The rules in the order of play, with the examples that were chosen for them.
Rulebook make_rulebook(const SharedRules& rules, const WorkedExamples& examples, const RulebookOptions& options);

}  // namespace dust
