#pragma once

#include <string>
#include <vector>

#include "app/requests/answer.hpp"
#include "app/requests/context.hpp"

namespace dust {

// Can these scenarios, rulesets and maps be read? Nothing is played.
struct CheckRequest {
    std::vector<std::string> paths{};
    std::string rules{};
    int jobs = 1;
};

// The counts are of the valid documents.
struct CheckReport {
    int scenarios = 0;
    int rulesets = 0;
    int maps = 0;
    int invalid = 0;
    std::vector<Diagnostic> errors{};
};

// The errors of bad files stand in the report, not in the reply.
Answer<CheckReport> ask(const CheckRequest& request, const Context& context);
Doc to_doc(const CheckReport& report);

}  // namespace dust
