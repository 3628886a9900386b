#include "words/terms.hpp"

#include <algorithm>

#include "words/direction.hpp"
#include "words/language.hpp"
#include "words/pattern.hpp"

namespace dust {
namespace {

constexpr auto kUnitsWithNouns = word_list("tank", "fighter", "mech", "bomber", "sub");

// Empty for a unit whose word is the user's.
std::string_view noun_of(const UnitType& type, Naming naming) {
    const auto* noun = std::find(kUnitsWithNouns.begin(), kUnitsWithNouns.end(), type.name);
    return noun == kUnitsWithNouns.end() || (naming == Naming::Labels && !type.label.empty()) ? "" : *noun;
}

Argument argument_for(const Parameter& parameter, const Ruleset& rules, Naming naming) {
    switch (parameter.kind) {
        case ValueKind::Number: return {parameter.key, parameter.get(rules)};
        case ValueKind::Switch: return {parameter.key, parameter.get(rules) != 0};
        case ValueKind::Choice: return {parameter.key, msg_for("option", parameter.choices[parameter.get(rules)])};
        default: return {parameter.key, value_in_words(parameter, rules, naming)};
    }
}

}  // namespace

Message unit_name(const UnitType& type, Naming naming) {
    if (const std::string_view noun = noun_of(type, naming); !noun.empty()) {
        return msg_for("unit", noun);
    }
    return verbatim(naming == Naming::Declared ? type.name : isolated(type.label.empty() ? type.name : type.label));
}

Message unit_count(const UnitType& type, std::int64_t count, Naming naming) {
    return unit_count(type, Message{count}, naming);
}

Message unit_count(const UnitType& type, const Message& count, Naming naming) {
    const std::string_view noun = noun_of(type, naming);
    return noun.empty() ? msg("units.other", {{"count", count}, {"unit", unit_name(type, naming)}})
                        : msg_for("unit-count", noun, {{"count", count}});
}

Message units_in_words(const Units& units, const Ruleset& rules, Naming naming) {
    std::vector<Message> parts;
    for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
        if (units[unit] != 0) {
            parts.push_back(unit_count(rules.units[unit], units[unit], naming));
        }
    }
    return parts.empty() ? msg("units.none") : and_list(parts);
}

Message sentence(Rule rule, const Ruleset& rules, Naming naming) {
    if (is_house_rule(rule)) {
        const HouseRule& house = rules.house_rule_of(rule);
        return verbatim(!house.text.empty()
                            ? house.text
                            : std::string(kExpressionKeys[index_of(house.role)]) + ": " + house.expression.code);
    }
    if (rule == Rule::ScoreVictory && rules.victory_when) {
        return msg("house.victory", {{"condition", rules.victory_when->code}});
    }
    std::vector<Argument> arguments;
    for (const Parameter* parameter : parameters_of(rule)) {
        arguments.push_back(argument_for(*parameter, rules, naming));
    }
    return msg_for("rule", info(rule).id, std::move(arguments));
}

Message sentence(const InvariantInfo& invariant) {
    return msg_for("rule", invariant.id);
}

Message clause_in_words(const Clause& clause) {
    return msg_for("clause", clause.name);
}

Message source_in_words(Rule rule, const Ruleset& rules) {
    const std::vector<Clause> clauses = clauses_of(rule);
    const Message source = keyword(source_of_rule(rule, rules));
    const auto is_assumed = [](const Clause& clause) { return clause.source == RuleSource::Assumed; };
    return std::any_of(clauses.begin(), clauses.end(), is_assumed) ? msg("source.partly-assumed", {{"source", source}})
                                                                   : source;
}

std::vector<Message> source_notes(Rule rule) {
    std::vector<Message> notes;
    if (section_of(rule) != AidSection::None) {
        notes.push_back(msg("source.section", {{"section", word(section_of(rule))}}));
    }
    for (const Clause& clause : clauses_of(rule)) {
        notes.push_back(msg("source.clause", {{"source", clause.source}, {"clause", clause_in_words(clause)}}));
    }
    return notes;
}

std::vector<const Parameter*> parameters_of(Rule rule) {
    const std::vector<std::string_view> stated =
        placeholders_in(is_house_rule(rule) ? "" : english_pattern(msg_for("rule", info(rule).id).id()));
    std::vector<const Parameter*> found;
    for (const Parameter& parameter : parameters()) {
        if (parameter.rule == rule || std::find(stated.begin(), stated.end(), parameter.key) != stated.end()) {
            found.push_back(&parameter);
        }
    }
    return found;
}

Message value_in_words(const Parameter& parameter, const Ruleset& rules, Naming naming) {
    switch (parameter.kind) {
        case ValueKind::Units: return units_in_words(rules.*parameter.units, rules, naming);
        case ValueKind::Deck: return msg("count.cards", {{"count", rules.deck.size()}});
        default: return verbatim(show(parameter, rules));
    }
}

}  // namespace dust
