#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/output.hpp"
#include "app/cli/rule_listing.hpp"
#include "dsl/built_in/embedded.hpp"
#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "engine/invariant_catalogue.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

struct Explained {
    Rule rule{};
    const InvariantInfo* invariant = nullptr;  // which guards that rule
};

Explained find_explained(const std::string& id, const Ruleset& rules) {
    std::vector<std::string_view> ids;
    for (int index = 0; index < rules.rule_count(); ++index) {
        if (same_word(ids.emplace_back(id_of(static_cast<Rule>(index), rules)), id)) {
            return {static_cast<Rule>(index)};
        }
    }
    for (const InvariantInfo& invariant : invariant_catalogue()) {
        if (same_word(ids.emplace_back(invariant.id), id)) {
            return {invariant.guards, &invariant};
        }
    }
    for (const Parameter& parameter : parameters()) {
        if (same_word(ids.emplace_back(parameter.key), id)) {
            return {parameter.rule};
        }
    }
    for (const UnitSetting& field : unit_fields()) {
        const auto names_it = [&](const UnitType& unit) {
            return same_word(fmt::format("units.{}.{}", unit.name, field.key), id);
        };
        if (same_word(fmt::format("units.*.{}", field.key), id) ||
            std::any_of(rules.units.begin(), rules.units.end(), names_it)) {
            return {field.rule};
        }
    }
    if (same_word(id, "victory.when")) {
        return {Rule::ScoreVictory};
    }
    throw InputError(
        "", rules.house.empty() && contains_words(id, "house.")
                ? fmt::format("'{}' has no house rules; name the ruleset of {} with --rules", rules.name, in_quotes(id))
                : unknown_word("rule", id, ids));
}

// A scenario under the standard rules, or a house rule as it is written.
std::string example_for(Rule rule, const Ruleset& rules) {
    return is_house_rule(rule) ? to_yaml(write_house_rule(rules.house_rule_of(rule))) + '\n'
                               : std::string(embedded_text(fmt::format("conformance/{}.yaml", info(rule).id)));
}

class ExplainCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.argument("ID", id_, "A rule, an invariant or a parameter").required = true;
        rules_.declare(flags);
        declare_format(flags, format_);
    }

    Exit run() override {
        const Ruleset& rules = *rules_.rules();
        const Explained explained = find_explained(id_, rules);
        format_ == Format::Json ? print_json(explanation_doc(explained, rules)) : print_explanation(explained, rules);
        return Exit::Held;
    }

private:
    static void print_explanation(const Explained& explained, const Ruleset& rules) {
        const Rule rule = explained.rule;
        if (explained.invariant != nullptr) {
            print_line(fmt::format("{} (an invariant, checked at every step)", explained.invariant->id), Style::Strong);
            print(wrapped(Language()(sentence(*explained.invariant)), 0) +
                  "\nIt stands guard over this rule, among others:\n\n");
        }
        print_line(fmt::format("{} ({}{})", id_of(rule, rules), word(source_of_rule(rule, rules)),
                               can_refuse(rule, rules) ? "; can refuse an action" : ""),
                   Style::Strong);
        print(wrapped(english_sentence(rule, rules), 0));
        const std::vector<RuleSetting> settings = settings_of(rule, rules);
        print(settings.empty() ? "" : "\nParameters:\n");
        for (const RuleSetting& setting : settings) {
            print(wrapped(fmt::format("  {}: {}", setting.key, setting.value), 6));
            for (const auto& [choice, text] : setting.other_readings) {
                print(wrapped(fmt::format("    with {}: {}", choice, text), 6));
            }
        }
        print(is_house_rule(rule) ? "\nAs the ruleset states it:\n\n" : "\nAn example, under the standard rules:\n\n");
        print(example_for(rule, rules));
    }

    static Doc explanation_doc(const Explained& explained, const Ruleset& rules) {
        Doc doc = explained.invariant == nullptr ? rule_doc(explained.rule, rules)
                                                 : Doc::mapping({{"id", explained.invariant->id},
                                                                 {"source", "invariant"},
                                                                 {"refuses", false},
                                                                 {"text", Language()(sentence(*explained.invariant))}});
        doc["parameters"] = Doc::list();
        for (const RuleSetting& setting : settings_of(explained.rule, rules)) {
            Doc readings = Doc::mapping();
            for (const auto& [choice, text] : setting.other_readings) {
                readings[choice] = text;
            }
            doc["parameters"].add(
                Doc::mapping({{"key", setting.key}, {"value", setting.value}, {"other_readings", readings}}));
        }
        doc["example"] = example_for(explained.rule, rules);
        return doc;
    }

    std::string id_;
    RulesFlag rules_;
    Format format_ = Format::Text;
};

const Registered<ExplainCommand> kExplain("explain", "Show one rule, its parameters, its other readings and an example",
                                          "explain attack.capital-lock");

}  // namespace
}  // namespace dust
