#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/lines.hpp"
#include "checkers/readings/readings.hpp"

// Does my answer depend on a guess?
namespace dust {

struct ReadingsRequest {
    std::string path{};
    std::string name{};  // or part of it, where the file has several scenarios
    std::string rules{};
    int jobs = 1;
};

// A scenario that fails is compared too. Its failure is an obstacle of the reply, whose conclusion is still Held.
struct ReadingsReport : Readings {
    bool passes = false;                 // under the rules in force
    int steps = 0;                       // that the scenario has
    std::vector<std::string> settled{};  // the guesses of `standard` that the ruleset sets, which were not varied
};

Answer<ReadingsReport> ask(const ReadingsRequest& request, const Context& context);
Doc to_doc(const ReadingsReport& report);
ReportLines lines_of(const ReadingsReport& report);

}  // namespace dust
