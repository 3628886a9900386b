#include "viz/pages/editors_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/built_in/built_ins.hpp"
#include "engine/parameters.hpp"
#include "viz/house_words.hpp"
#include "viz/pages/rich_writer.hpp"
#include "viz/pages/worked_example.hpp"
#include "viz/titles.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// The parameter that can switch on a rule that is off. Null if no one parameter can.
const Parameter* switch_of(Rule rule, const Ruleset& rules) {
    for (const Parameter& parameter : parameters()) {
        Ruleset changed = rules;
        for (int value = 0;
             parameter.set != nullptr && value < std::max<int>(2, static_cast<int>(parameter.choices.size()));
             ++value) {
            parameter.set(changed, value);
            if (is_switched_on(rule, changed)) {
                return &parameter;
            }
        }
    }
    return nullptr;
}

class RuleEntries {
public:
    RuleEntries(const Ruleset& rules, const WorkedExamples& examples, const ExampleNumbers& numbers, Language say)
        : rules_(rules), examples_(examples), numbers_(numbers), say_(say), rich_(say) {}

    BookRule entry_for(Rule rule) {
        std::vector<Message> sources = source_notes(rule);
        sources.insert(sources.begin(), keyword(source_of_rule(rule, rules_)));
        BookRule entry{std::string(id_of(rule, rules_)), say_(list_of(Message::Joiner::Semicolon, sources)),
                       sentence_of(rule)};
        entry.switched_off = !is_switched_on(rule, rules_);
        if (const Parameter* parameter = entry.switched_off ? switch_of(rule, rules_) : nullptr) {
            entry.asides.push_back(rich_(msg("book.switch-on", {{"key", rich_.code(parameter->key)}})));
        }
        note_changes(rule, entry);
        if (const Message references = references_to(rule); !references.empty()) {
            entry.asides.push_back(rich_(msg("book.see", {{"examples", references}})));
        }
        return entry;
    }

private:
    // What a variant did to a rule: its sentence may be the same, and only a unit or the deck differ.
    void note_changes(Rule rule, BookRule& entry) const {
        if (is_house_rule(rule)) {
            const HouseRule& house = rules_.house_rule_of(rule);
            entry.changed = true;
            RichText aside = RichText::strong(say_(msg("book.house-rule")));
            if (const Message occasion = occasion_of(house); !occasion.empty()) {
                aside += " " + say_(with_full_stop(capitalised(occasion)));
            }
            using Part = std::pair<std::string_view, const Expression*>;
            for (const auto& [key, part] :
                 {Part{"due", &house.action.due}, Part{kExpressionKeys[index_of(house.role)], &house.expression},
                  Part{"do", &house.script}}) {
                if (!part->code.empty()) {
                    aside += " " + RichText::code(fmt::format("{}: {}", key, trimmed(part->code)));
                }
            }
            entry.asides.push_back(std::move(aside));
            return;
        }
        const Message standard = sentence(rule, *standard_rules(), Naming::Labels);
        if (say_(standard) != say_(sentence(rule, rules_, Naming::Labels))) {
            entry.changed = true;
            entry.asides.push_back(RichText::strong(say_(msg("book.changed"))) + " " +
                                   say_(msg("book.as-standard", {{"sentence", standard}})));
        }
    }

    // To the rule's own examples, or else to a few that it plays a part in.
    Message references_to(Rule rule) {
        const std::vector<RuleUse>& own = examples_.told[index_of(rule)];
        const bool has_own = !own.empty() && numbers_.contains(own.front().result);
        const int most = has_own ? kMaxCount : 3;
        std::vector<Message> references;
        for (const RuleUse& use : has_own ? own : examples_.exercising[index_of(rule)]) {
            if (const auto number = numbers_.find(use.result);
                number != numbers_.end() && std::ssize(references) < most) {
                const RichText link = RichText::link(say_(msg("book.example-link", {{"number", number->second}})),
                                                     example_anchor(number->second));
                references.push_back(
                    msg("book.reference", {{"example", rich_.part(link)}, {"step", has_own ? 0 : use.step}}));
            }
        }
        return comma_list(references);
    }

    // The catalogues put a victory condition between backticks.
    RichText sentence_of(Rule rule) const {
        const std::string text = say_(sentence(rule, rules_, Naming::Labels));
        return rule == Rule::ScoreVictory ? RichText::with_code(text) : text;
    }

    const Ruleset& rules_;
    const WorkedExamples& examples_;
    const ExampleNumbers& numbers_;
    Language say_;
    RichWriter rich_;
};

}  // namespace

void add_rules_for_editors(Book& book, Chapter chapter, const Ruleset& rules, const WorkedExamples& examples,
                           const ExampleNumbers& numbers, Language say) {
    RuleEntries entries(rules, examples, numbers, say);
    std::vector<Rule> listed = rules_in(chapter, rules);
    const auto first_off =
        std::stable_partition(listed.begin(), listed.end(), [&](Rule rule) { return is_switched_on(rule, rules); });
    for (auto rule = listed.begin(); rule != listed.end(); ++rule) {
        if (rule == first_off) {
            book.heading(3, say(msg("book.not-in-force")));
        }
        book.rule(entries.entry_for(*rule));
    }
}

}  // namespace dust
