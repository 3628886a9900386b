#include "app/requests/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/requests/support/session.hpp"
#include "dsl/lua/names.hpp"
#include "dsl/write/writers.hpp"
#include "engine/guesses.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

template <class Owner>
std::vector<std::string> keys_guessed(const Setting<Owner>* Guess::*member, const Setting<Owner>& setting,
                                      const std::vector<Guess>& guesses) {
    std::vector<std::string> keys;
    for (const Guess& guess : guesses) {
        if (guess.*member == &setting) {
            keys.push_back(guess.key);
        }
    }
    return keys;
}

// The definitions and counters that a house rule names, itself or through a function.
std::vector<RuleSetting> declarations_of(const HouseRule& rule, const Ruleset& rules) {
    std::vector<RuleSetting> settings;
    const auto add = [&](std::string key, const std::string& value) {
        settings.push_back({std::move(key), value, verbatim(value)});
    };
    std::vector<const Expression*> codes{&rule.expression, &rule.action.due, &rule.script};
    std::set<const Counter*> counters;
    std::set<const Definition*> named;
    for (std::size_t next = 0; next < codes.size(); ++next) {
        const Tree tree = codes[next]->code.empty() ? Tree() : tree_of(rules, *codes[next]).value_or(Tree());
        for (const Definition& definition : rules.definitions) {
            const auto names_it = [&](const Term& term) { return term.is_global(definition.name); };
            if (std::any_of(tree.terms.begin(), tree.terms.end(), names_it) && named.insert(&definition).second) {
                add("define." + heading_of(definition), write_definition(definition).text());
                codes.push_back(&definition.body);
            }
        }
        for (const Term& term : tree.terms) {
            if (const std::string_view name = tree.field_of(term, "counter"); !name.empty()) {
                counters.insert(find_counter(rules, name));
            }
        }
    }
    for (const Counter& declared : rules.counters) {
        if (counters.contains(&declared)) {
            Counter counter = declared;
            counter.label.clear();
            counter.labels.clear();
            Doc doc = write_counter(counter);
            doc["start"] = counter.start;
            add("counters." + counter.name, to_yaml(doc));
        }
    }
    return settings;
}

std::vector<RuleSetting> settings_of(Rule rule, const Ruleset& rules, const std::vector<Guess>& guesses) {
    if (is_house_rule(rule)) {
        return declarations_of(rules.house_rule_of(rule), rules);
    }
    std::vector<RuleSetting> settings;
    for (const Parameter* own : parameters_of(rule)) {
        const Parameter& parameter = *own;
        RuleSetting& setting = settings.emplace_back(RuleSetting{std::string(parameter.key), show(parameter, rules),
                                                                 value_in_words(parameter, rules),
                                                                 keys_guessed(&Guess::parameter, parameter, guesses)});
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
                            keys_guessed(&Guess::field, field, guesses)});
    }
    return settings;
}

}  // namespace

RuleList rule_list(const SharedRules& rules) {
    RuleList list{rules};
    const std::vector<Guess> guesses = guesses_in(*rules);
    for (int index = 0; index < rules->rule_count(); ++index) {
        const auto rule = static_cast<Rule>(index);
        list.rules.push_back({std::string(id_of(rule, *rules)), source_of_rule(rule, *rules), can_refuse(rule, *rules),
                              sentence(rule, *rules), settings_of(rule, *rules, guesses), section_of(rule),
                              clauses_of(rule), source_in_words(rule, *rules), source_notes(rule)});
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
