#include "app/requests/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/requests/support/session.hpp"
#include "dsl/write/writers.hpp"
#include "engine/guesses.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

template <class Owner>
std::vector<std::string> keys_guessed(const Setting<Owner>* Guess::*member, const Setting<Owner>& setting,
                                      const Ruleset& rules) {
    std::vector<std::string> keys;
    for (const Guess& guess : guesses_in(rules)) {
        if (guess.*member == &setting) {
            keys.push_back(guess.key);
        }
    }
    return keys;
}

bool mentions_name(std::string_view code, std::string_view name) {
    const auto is_in_name = [&](std::size_t at) {
        return at < code.size() && (std::isalnum(static_cast<unsigned char>(code[at])) != 0 || code[at] == '_');
    };
    for (auto at = code.find(name); at != std::string_view::npos; at = code.find(name, at + 1)) {
        if ((at == 0 || (!is_in_name(at - 1) && code[at - 1] != '.')) && !is_in_name(at + name.size())) {
            return true;
        }
    }
    return false;
}

// The definitions and counters that a house rule names, itself or through a function.
std::vector<RuleSetting> declarations_of(const HouseRule& rule, const Ruleset& rules) {
    std::vector<RuleSetting> settings;
    const auto add = [&](std::string key, const std::string& value) {
        settings.push_back({std::move(key), value, verbatim(value)});
    };
    std::vector<std::string_view> codes{rule.expression.code, rule.action.due.code, rule.script.code};
    std::vector<bool> named(rules.definitions.size());
    for (std::size_t next = 0; next < codes.size(); ++next) {
        for (std::size_t i = 0; i < named.size(); ++i) {
            if (const Definition& definition = rules.definitions[i];
                !named[i] && mentions_name(codes[next], definition.name)) {
                named[i] = true;
                add("define." + heading_of(definition), write_definition(definition).text());
                codes.emplace_back(definition.body.code);
            }
        }
    }
    for (Counter counter : rules.counters) {
        if (std::any_of(codes.begin(), codes.end(),
                        [&](auto code) { return mentions_name(code, "counter." + counter.name); })) {
            counter.label.clear();
            counter.labels.clear();
            Doc doc = write_counter(counter);
            doc["start"] = counter.start;
            add("counters." + counter.name, to_yaml(doc));
        }
    }
    return settings;
}

std::vector<RuleSetting> settings_of(Rule rule, const Ruleset& rules) {
    if (is_house_rule(rule)) {
        return declarations_of(rules.house_rule_of(rule), rules);
    }
    std::vector<RuleSetting> settings;
    for (const Parameter* own : parameters_of(rule)) {
        const Parameter& parameter = *own;
        RuleSetting& setting = settings.emplace_back(RuleSetting{std::string(parameter.key), show(parameter, rules),
                                                                 value_in_words(parameter, rules),
                                                                 keys_guessed(&Guess::parameter, parameter, rules)});
        for (int choice = 0; choice < std::ssize(parameter.choices); ++choice) {
            if (Ruleset other = rules; choice != parameter.get(rules)) {
                parameter.set(other, choice);
                setting.other_readings.emplace_back(parameter.choices[choice], sentence(rule, other));
            }
        }
    }
    for (const UnitSetting& field : unit_fields()) {
        if (field.rule != rule) {
            continue;
        }
        std::vector<std::string> values;
        for (const UnitType& unit : rules.units) {
            values.push_back(unit.name + ' ' + show(field, unit, rules));
        }
        settings.push_back({fmt::format("units.*.{}", field.key), joined(values), comma_list(values),
                            keys_guessed(&Guess::field, field, rules)});
    }
    return settings;
}

}  // namespace

RuleList rule_list(const SharedRules& rules) {
    RuleList list{rules};
    for (int index = 0; index < rules->rule_count(); ++index) {
        const auto rule = static_cast<Rule>(index);
        list.rules.push_back({std::string(id_of(rule, *rules)), source_of_rule(rule, *rules), can_refuse(rule, *rules),
                              sentence(rule, *rules), settings_of(rule, *rules), section_of(rule), clauses_of(rule),
                              source_in_words(rule, *rules), source_notes(rule)});
    }
    for (const InvariantInfo& invariant : invariant_catalogue()) {
        list.invariants.push_back({std::string(invariant.id), std::nullopt, false, sentence(invariant)});
    }
    return list;
}

Answer<RuleList> ask(const RulesRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const SharedRules rules = session.ruleset(request.rules);
        session.log().info(msg(
            "log.rules", {{"name", in_quotes(rules->name)}, {"built_in", kRuleCount}, {"house", rules->house.size()}}));
        return rule_list(rules);
    });
}

Doc to_doc(const RuleEntry& entry) {
    Doc clauses = Doc::list();
    for (const Clause& clause : entry.clauses) {
        clauses.add(Doc::mapping({{"source", word(clause.source)}, {"text", clause_in_words(clause)}}));
    }
    return Doc::mapping({{"id", entry.id},
                         {"source", entry.source ? word(*entry.source) : "invariant"},
                         {"refuses", entry.refuses},
                         {"text", entry.text},
                         {"section", entry.section == AidSection::None ? Doc() : word(entry.section)},
                         {"clauses", clauses}});
}

Doc to_doc(const RuleList& list) {
    Doc doc = Doc::mapping({{"ruleset", list.ruleset->name}, {"rules", Doc::list()}, {"invariants", Doc::list()}});
    for (const RuleEntry& rule : list.rules) {
        doc["rules"].add(to_doc(rule));
    }
    for (const RuleEntry& invariant : list.invariants) {
        doc["invariants"].add(Doc::mapping({{"id", invariant.id}, {"text", invariant.text}}));
    }
    return doc;
}

}  // namespace dust
