#include "words/terms.hpp"

#include <algorithm>

#include "words/built_in_texts.hpp"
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

std::string with_defined_numbers(std::string text, const Ruleset& rules) {
    for (const Definition& definition : rules.definitions) {
        const std::string mark = "{" + definition.name + "}";
        for (auto at = text.find(mark); at != std::string::npos && definition.body.code.empty();
             at = text.find(mark, at)) {
            text.replace(at, mark.size(), std::to_string(definition.number));
        }
    }
    return text;
}

template <class Change>
Message translated_with(const std::string& text, Translations translations, const Change& change) {
    for (auto& [code, one] : translations) {
        one = one.empty() ? one : change(one);
    }
    return translated(change(text), translations);
}

std::string code_on_one_line(const Expression& expression) {
    std::string line;
    for (const char c : expression.code) {
        if (c != '\n' && c != ' ') {
            line += c;
        } else if (!line.ends_with(' ')) {
            line += ' ';
        }
    }
    return line;
}

template <class Enum, class Bits>
Message words_of_bits(const Bits& bits) {
    std::vector<std::string_view> words;
    for (std::size_t i = 0; i < bits.size(); ++i) {
        if (!bits[i]) {
            continue;
        }
        if constexpr (std::same_as<Enum, Rule>) {
            words.push_back(info(static_cast<Rule>(i)).id);
        } else {
            words.push_back(kWords<Enum>[i]);
        }
    }
    return and_list(words);
}

// For a house rule that has no text.
Message house_rule_as_written(const HouseRule& rule) {
    Message when =
        verbatim(rule.expression.code.empty()
                     ? ""
                     : std::string(kExpressionKeys[index_of(rule.role)]) + ": " +
                           (rule.role < HouseRole::Trigger ? rule.expression.code : code_on_one_line(rule.expression)));
    const Message effects = verbatim("do: " + code_on_one_line(rule.script));
    switch (rule.role) {
        case HouseRole::Trigger:
            return list_of(Message::Joiner::Semicolon,
                           {msg("house.bare-trigger", {{"moments", words_of_bits<Moment>(rule.at)}}), when, effects});
        case HouseRole::Action:
            return list_of(
                Message::Joiner::Semicolon,
                {msg("house.bare-action",
                     {{"name", rule.action.name}, {"phases", words_of_bits<During>(rule.action.during)}}),
                 verbatim(rule.action.once ? "once: " + std::string(kOnceWords[index_of(*rule.action.once)]) : ""),
                 verbatim(rule.action.due.code.empty() ? "" : "due: " + code_on_one_line(rule.action.due)), when,
                 effects});
        case HouseRole::Permit:
            return list_of(Message::Joiner::Semicolon,
                           {msg("house.bare-permit", {{"rules", words_of_bits<Rule>(rule.waives)}}), when});
        default: return when;
    }
}

}  // namespace

Message house_text(const std::string& text, const Translations& translations, const Ruleset& rules) {
    if (Message known = built_in_text(text); translations.empty() && !known.empty()) {
        return known;
    }
    return translated_with(text, translations,
                           [&](const std::string& one) { return with_defined_numbers(one, rules); });
}

Message counter_name(const Counter& counter, Naming naming) {
    return naming == Naming::Labels && !counter.label.empty() ? translated(counter.label, counter.labels)
                                                              : verbatim(counter.name);
}

Message unit_name(const UnitType& type, Naming naming) {
    if (const std::string_view noun = noun_of(type, naming); !noun.empty()) {
        return msg_for("unit", noun);
    }
    return naming == Naming::Declared ? verbatim(type.name)
                                      : translated_with(type.label.empty() ? type.name : type.label, type.labels,
                                                        [](const std::string& one) { return isolated(one); });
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
        return house.text.empty() ? house_rule_as_written(house) : house_text(house.text, house.texts, rules);
    }
    if (rule == Rule::ScoreVictory && !rules.victory_text.empty()) {
        return house_text(rules.victory_text, rules.victory_texts, rules);
    }
    if (rule == Rule::ScoreVictory && rules.victory_when) {
        const Message known =
            naming == Naming::Labels ? built_in_text(code_on_one_line(*rules.victory_when)) : Message{};
        return known.empty() ? msg("house.victory", {{"condition", rules.victory_when->code}}) : known;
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
    const auto stated = parameters_stated_in(is_house_rule(rule) ? "" : msg_for("rule", info(rule).id).id());
    std::vector<const Parameter*> found;
    for (const Parameter& parameter : parameters()) {
        if (parameter.rule == rule || std::find(stated.begin(), stated.end(), &parameter) != stated.end()) {
            found.push_back(&parameter);
        }
    }
    return found;
}

std::vector<const Parameter*> parameters_stated_in(std::string_view id) {
    const std::vector<std::string_view> stated = placeholders_in(english_pattern(id));
    std::vector<const Parameter*> found;
    for (const Parameter& parameter : parameters()) {
        if (std::find(stated.begin(), stated.end(), parameter.key) != stated.end()) {
            found.push_back(&parameter);
        }
    }
    return found;
}

Message with_parameters(std::string_view group, std::string_view word, const Ruleset& rules) {
    std::vector<Argument> arguments;
    for (const Parameter* parameter : parameters_stated_in(msg_for(group, word).id())) {
        arguments.push_back(argument_for(*parameter, rules, Naming::Labels));
    }
    return msg_for(group, word, std::move(arguments));
}

Message value_in_words(const Parameter& parameter, const Ruleset& rules, Naming naming) {
    switch (parameter.kind) {
        case ValueKind::Units: return units_in_words(rules.*parameter.units, rules, naming);
        case ValueKind::Deck: return msg("count.cards", {{"count", rules.deck.size()}});
        default: return verbatim(show(parameter, rules));
    }
}

}  // namespace dust
