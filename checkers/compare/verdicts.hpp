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
    std::vector<Result> undecided;   // under either, so that they are not among the `scenarios` compared
    std::vector<Diagnostic> errors;  // of what cannot be read under either, or cannot be compared
};

SuiteComparison compare_suites(const Workspace& workspace, const std::vector<std::shared_ptr<const Source>>& sources,
                               const NamedRules& a, const NamedRules& b, const SuiteOptions& options);

// The first few different maps that the sources hold or play on.
std::vector<std::shared_ptr<const Map>> maps_in(const Workspace& workspace,
                                                const std::vector<std::shared_ptr<const Source>>& sources,
                                                const NamedRules& rules);

}  // namespace dust
