#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/saved_file.hpp"
#include "checkers/compare/mutate.hpp"

// Which numbers and rules does a suite not pin down?
namespace dust {

struct MutateRequest {
    std::vector<std::string> paths{};
    std::string rules{};
    std::vector<std::string> ignored{};  // keys of mutants
    std::string out{};                   // a folder for the scenarios that the hints are about
    bool only_changes = false;           // from `standard`
    int jobs = 1;
    Shard shard{};
};

struct MutateReport {
    std::size_t mutants = 0;
    std::vector<Survivor> survivors{};  // first those of what the ruleset changed
    std::vector<Survivor> undecided{};
    std::vector<SavedFile> killers{};      // by survivor; without text where none was found
    std::vector<std::string> unmutated{};  // the keys of the changes that have no mutant

    std::size_t killed() const { return mutants - survivors.size() - undecided.size(); }
};

Answer<MutateReport> ask(const MutateRequest& request, const Context& context);
Doc to_doc(const MutateReport& report);

}  // namespace dust
