#pragma once

#include "checkers/replay/suite.hpp"

namespace dust {

// A ruleset, with the built-in name or path that it goes by.
struct NamedRules {
    std::string name;
    SharedRules rules;
};

// A scenario that does not end the same way under two rulesets.
struct VerdictChange {
    Result a;
    Result b;
    int step = 0;  // the first at which they differ
};

struct SuiteComparison {
    int scenarios = 0;
    std::vector<VerdictChange> changes;
    std::vector<Diagnostic> errors;  // of what cannot be read under either
};

SuiteComparison compare_suites(const Workspace& workspace, const std::vector<std::string>& paths, const NamedRules& a,
                               const NamedRules& b, const SuiteOptions& options);

}  // namespace dust
