#pragma once

#include "app/requests/answer.hpp"
#include "dsl/model/scenario.hpp"
#include "engine/catalogue.hpp"

// Which rules are in force?
namespace dust {

struct RulesRequest {
    std::string rules{};
};

// A parameter, or a field of a unit, that belongs to a rule.
struct RuleSetting {
    std::string key;
    std::string value;  // the same in every language
    Message in_words;
    std::vector<std::string> guesses{};                             // those of its keys whose value is a guess
    std::vector<std::pair<std::string, Message>> other_readings{};  // each other choice, with the rule's sentence
};

struct RuleEntry {
    std::string id;
    std::optional<RuleSource> source;  // none for an invariant
    bool refuses = false;
    Message text;
    std::vector<RuleSetting> settings{};
    AidSection section = AidSection::None;
    std::vector<Clause> clauses{};
    Message source_in_words{};            // "core, partly assumed"
    std::vector<Message> source_notes{};  // the section and the clauses
};

struct RuleList {
    SharedRules ruleset;
    std::vector<RuleEntry> rules{};  // in the order of Rule
    std::vector<RuleEntry> invariants{};
};

Answer<RuleList> ask(const RulesRequest& request, const Context& context);
Doc to_doc(const RuleList& list);
// `id`, `source`, `refuses`, `text`, `section` and `clauses`.
Doc to_doc(const RuleEntry& entry);
// The page of the manual that lists the rules.
std::string to_markdown(const RuleList& list, const Language& language);

RuleList rule_list(const SharedRules& rules);

}  // namespace dust
