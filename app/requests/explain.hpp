#pragma once

#include "app/requests/rules.hpp"

// What does this rule say, and how else may it be read?
namespace dust {

struct ExplainRequest {
    std::string id{};  // of a rule, an invariant or a parameter
    std::string rules{};
};

struct Explanation {
    RuleEntry rule;
    std::optional<RuleEntry> invariant{};  // that was asked about, and guards the rule
    std::string example{};                 // a scenario under the standard rules, or a house rule as it is written
};

Answer<Explanation> ask(const ExplainRequest& request, const Context& context);
Doc to_doc(const Explanation& explanation);

}  // namespace dust
