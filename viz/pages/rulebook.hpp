#pragma once

#include "viz/look.hpp"
#include "viz/pages/examples.hpp"
#include "viz/pages/own_chapters.hpp"

namespace dust {

struct RulebookOptions {
    Look look{};
    FigureType figures = FigureType::Svg;
    int examples_per_rule = kMaxCount;
    Progress progress{};               // counts chapters and examples
    std::shared_ptr<const Map> map{};  // by default that of the ruleset
    OwnChapters own{};
    Paper paper = Paper::A4;
    bool with_pdf = false;
};

struct Rulebook {
    // By their paths in the rulebook's folder: the figures, then rulebook.md, rulebook.html and any rulebook.pdf.
    std::vector<std::pair<std::string, std::string>> files;
    int examples = 0;
    std::vector<Diagnostic> warnings;  // of gaps in the book
};

// The rules in the order of play, with the examples that were chosen for them.
Rulebook make_rulebook(const SharedRules& rules, const WorkedExamples& examples, const RulebookOptions& options);

}  // namespace dust
