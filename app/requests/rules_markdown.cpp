#include <fmt/format.h>

#include "app/requests/rules.hpp"
#include "engine/parameters.hpp"
#include "viz/pages/markdown.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string table_row(const std::vector<std::string>& cells) {
    return "| " + joined(cells, " | ") + " |\n";
}

std::string unit_table(const Ruleset& rules, const Language& language) {
    std::vector<std::string> cells{language(capitalised(msg("noun.unit")))};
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

std::string parameter_cell(const RuleEntry& rule, const Language& language) {
    std::vector<std::string> parts;
    for (const RuleSetting& setting : rule.settings) {
        std::vector<std::string> others;
        for (const auto& reading : setting.other_readings) {
            others.push_back(reading.first);
        }
        if (!setting.key.starts_with("units.")) {
            parts.push_back(
                language(msg("rules-page.parameter", {{"key", setting.key},
                                                      {"value", markdown_escaped(language(setting.in_words))},
                                                      {"others", joined(others)}})));
        }
    }
    return joined(parts, "; ");
}

}  // namespace

std::string to_markdown(const RuleList& list, const Language& language) {
    std::string rules;
    for (const RuleEntry& rule : list.rules) {
        std::vector<Message> sources = rule.source_notes;
        sources.insert(sources.begin(), keyword(*rule.source));
        rules += table_row({rule.source == RuleSource::House ? markdown_escaped(rule.id) : '`' + rule.id + '`',
                            rule.refuses ? language(msg("rules-page.yes")) : "",
                            language(list_of(Message::Joiner::Semicolon, sources)),
                            markdown_escaped(language(rule.text)), parameter_cell(rule, language)});
    }
    std::string invariants;
    for (const RuleEntry& invariant : list.invariants) {
        invariants += table_row({'`' + invariant.id + '`', language(invariant.text)});
    }
    return language(
        msg("rules-page.whole",
            {{"units", unit_table(*list.ruleset, language)}, {"rules", rules}, {"invariants", invariants}}));
}

}  // namespace dust
