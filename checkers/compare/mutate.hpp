#pragma once

#include "checkers/compare/mutants.hpp"
#include "checkers/compare/verdicts.hpp"

namespace dust {

struct Survivor {
    Mutant mutant;
    Message hint;        // at the scenario that would kill it
    std::string killer;  // that scenario as YAML, if one was found
};

// The mutants under which every scenario still passes. The scenarios must pass under `base` itself.
std::vector<Survivor> survivors_of(const Workspace& workspace, const std::vector<Mutant>& mutants,
                                   const NamedRules& base, const std::vector<std::shared_ptr<const Source>>& sources,
                                   int jobs, const Progress& progress, const Language& language);

}  // namespace dust
