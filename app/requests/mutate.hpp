#pragma once

#include "app/requests/answer.hpp"
#include "checkers/compare/mutate.hpp"

// Which numbers and rules does a suite not pin down?
namespace dust {

struct MutateRequest {
    std::vector<std::string> paths{};
    std::string rules{};
    std::vector<std::string> ignored{};  // keys of mutants
    std::string out{};                   // a folder for the scenarios that the hints are about
    int jobs = 1;
    Shard shard{};
};

struct MutateReport {
    std::size_t mutants = 0;
    std::vector<Survivor> survivors;

    std::size_t killed() const { return mutants - survivors.size(); }
};

Answer<MutateReport> ask(const MutateRequest& request, const Context& context);
Doc to_doc(const MutateReport& report);

}  // namespace dust
