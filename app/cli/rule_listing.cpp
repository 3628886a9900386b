#include "app/cli/rule_listing.hpp"

#include <fmt/format.h>

#include "engine/catalogue.hpp"
#include "engine/invariant_catalogue.hpp"
#include "engine/parameters.hpp"
#include "viz/pages/markdown.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

constexpr std::string_view kRulesPreface = R"(# The rules

Made by `dustcheck rules --format markdown`. Each rule has a stable ID, which refusals, `illegal` and coverage use.
`dustcheck explain ID` gives a rule's other readings and an example.

| Source | Meaning |
|---|---|
| core | In an Italian player aid for the game's Epic rules. |
| interpreted | The aid implies it, or can be read in more than one way. This is our reading. |
| published | Not in the aid, but in published descriptions of the game. |
| assumed | No source was found, and play needs a value. A ruleset can override those that have a parameter. |

These are assumed too: all initiative values; the dice of fighter, bomber and sub; the make-up of the deck; that a
unit may move twice, and attack after moving; that unspent points are lost; that an empty hand plays a drawn card;
where a defender may retreat; that nobody is eliminated; and how ties in turn order, initiative and victory fall.
The special abilities of cards are not modelled.

The first four rules are gates, tried in order: one that refuses is the only violation. Past them every broken rule is
reported, unless another makes it moot, as the wrong terrain does a missing path. A refused action changes nothing.
)";

std::string table_row(const std::vector<std::string>& cells) {
    return "| " + joined(cells, " | ") + " |\n";
}

std::string unit_table(const Ruleset& rules) {
    std::vector<std::string> cells{"Unit"};
    for (const UnitSetting& field : unit_fields()) {
        cells.push_back(fmt::format("`{}`", field.key));
    }
    std::string table = table_row(cells) + table_row(std::vector<std::string>(cells.size(), "---"));
    for (const UnitType& unit : rules.units) {
        cells = {markdown_escaped(unit.name)};
        for (const UnitSetting& field : unit_fields()) {
            cells.push_back(markdown_escaped(show(field, unit, rules)));
        }
        table += table_row(cells);
    }
    return table;
}

std::string parameter_cell(Rule rule, const Ruleset& rules) {
    std::vector<std::string> parts;
    for (const RuleSetting& setting : settings_of(rule, rules)) {
        std::vector<std::string> others;
        for (const auto& reading : setting.other_readings) {
            others.push_back(reading.first);
        }
        if (!setting.key.starts_with("units.")) {
            parts.push_back(fmt::format("`{}` {}{}", setting.key, markdown_escaped(setting.value),
                                        others.empty() ? "" : " (or " + joined(others) + ')'));
        }
    }
    return joined(parts, "; ");
}

}  // namespace

std::vector<RuleSetting> settings_of(Rule rule, const Ruleset& rules) {
    std::vector<RuleSetting> settings;
    for (const Parameter& parameter : parameters()) {
        if (const auto own = parameters_of(rule); std::find(own.begin(), own.end(), &parameter) == own.end()) {
            continue;
        }
        RuleSetting& setting =
            settings.emplace_back(RuleSetting{std::string(parameter.key), show(parameter, rules), {}});
        for (int choice = 0; choice < std::ssize(parameter.choices); ++choice) {
            if (Ruleset other = rules; choice != parameter.get(rules)) {
                parameter.set(other, choice);
                setting.other_readings.emplace_back(parameter.choices[choice], english_sentence(rule, other));
            }
        }
    }
    for (const UnitSetting& field : unit_fields()) {
        std::vector<std::string> values;
        for (const UnitType& unit : rules.units) {
            values.push_back(unit.name + ' ' + show(field, unit, rules));
        }
        if (field.rule == rule) {
            settings.push_back({fmt::format("units.*.{}", field.key), joined(values), {}});
        }
    }
    return settings;
}

Doc rule_doc(Rule rule, const Ruleset& rules) {
    return Doc::mapping({{"id", id_of(rule, rules)},
                         {"source", word(source_of_rule(rule, rules))},
                         {"refuses", can_refuse(rule, rules)},
                         {"text", english_sentence(rule, rules)}});
}

std::string rules_markdown(const Ruleset& rules) {
    std::string page = fmt::format("{}\n## Units\n\n{}\n## Rules\n\n", kRulesPreface, unit_table(rules));
    page += "| ID | Can refuse | Source | Rule | Parameters |\n|---|---|---|---|---|\n";
    for (int index = 0; index < rules.rule_count(); ++index) {
        const auto rule = static_cast<Rule>(index);
        const std::string id(id_of(rule, rules));
        page += table_row({is_house_rule(rule) ? markdown_escaped(id) : '`' + id + '`',
                           can_refuse(rule, rules) ? "yes" : "", std::string(word(source_of_rule(rule, rules))),
                           markdown_escaped(english_sentence(rule, rules)), parameter_cell(rule, rules)});
    }
    page += "\n## Invariants\n\nThese are checked at every step, by code that recounts for itself.\n\n";
    page += "| ID | Holds |\n|---|---|\n";
    for (const InvariantInfo& invariant : invariant_catalogue()) {
        page += table_row({fmt::format("`{}`", invariant.id), Language()(sentence(invariant))});
    }
    return page;
}

}  // namespace dust
