#pragma once

#include "checkers/replay/suite.hpp"

namespace dust {

// How a passing scenario bears on one rule.
struct RuleUse {
    const Result* result = nullptr;
    int step = 0;      // that shows it best
    int strength = 0;  // higher is clearer: the rule refuses a step, has an effect, or merely lets a step pass
};

// The steps that a worked example prints: all of a short scenario, or those round the step that matters.
struct Excerpt {
    int first = 1;
    int last = 0;
};

Excerpt excerpt_of(const RuleUse& use);

struct WorkedExamples {
    // By Rule. Each scenario is told once, under the rule that it shows best.
    std::vector<std::vector<RuleUse>> told;
    // By Rule: all the scenarios whose excerpt exercises it, clearest first.
    std::vector<std::vector<RuleUse>> exercising;
    int under_other_rules = 0;  // passing scenarios that are left out, as they do not show the rules in force
};

// The suite has kept its traces and their frames.
WorkedExamples choose_examples(const Suite& suite, const Ruleset& rules);

}  // namespace dust
