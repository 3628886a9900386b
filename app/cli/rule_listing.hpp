#pragma once

#include "dsl/write/doc.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// A parameter, or a field of a unit, that belongs to a rule.
struct RuleSetting {
    std::string key;
    std::string value;
    std::vector<std::pair<std::string, std::string>> other_readings;  // each other choice, with the rule's sentence
};

std::vector<RuleSetting> settings_of(Rule rule, const Ruleset& rules);

// `id`, `source`, `refuses` and `text`.
Doc rule_doc(Rule rule, const Ruleset& rules);

// The page of the manual that lists the rules.
std::string rules_markdown(const Ruleset& rules);

}  // namespace dust
