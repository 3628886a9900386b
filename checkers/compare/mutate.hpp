#pragma once

#include "checkers/compare/mutants.hpp"
#include "checkers/compare/verdicts.hpp"

namespace dust {

// A mutant that no scenario killed.
struct Survivor {
    Mutant mutant;
    Message hint;          // at the scenario that would kill it, or else why it is undecided
    std::string paste{};   // the line of YAML that the hint ends with, if any
    std::string killer{};  // that scenario as YAML, if one was found
    // Some scenario neither passed nor failed: a house rule had no value, or an invariant could not be decided.
    bool undecided = false;
};

// The scenarios must pass under `base` itself.
std::vector<Survivor> survivors_of(const Workspace& workspace, const std::vector<Mutant>& mutants,
                                   const NamedRules& base, const std::vector<std::shared_ptr<const Source>>& sources,
                                   int jobs, const Progress& progress, const Language& language);

}  // namespace dust
