#include "dsl/read/new_action_reader.hpp"
#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "engine/parameters.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

template <class Owner>
Doc write_setting(const Setting<Owner>& setting, const Owner& owner, const Ruleset& rules) {
    const int value = setting.get(owner);
    switch (setting.kind) {
        case ValueKind::Switch: return value != 0;
        case ValueKind::Choice: return setting.choices[value];
        case ValueKind::OneUnit: return value == kNoUnit ? "none" : rules.units[value].name;
        default: return value;
    }
}

bool differs(const Parameter& parameter, const Ruleset& one, const Ruleset& other) {
    switch (parameter.kind) {
        case ValueKind::Units: return one.*parameter.units != other.*parameter.units;
        case ValueKind::Deck: return one.deck != other.deck;
        default: return parameter.get(one) != parameter.get(other);
    }
}

Doc write_unit_type(const Ruleset& rules, UnitId unit, const Ruleset* base) {
    const UnitType& type = rules.units[unit];
    const UnitType* inherited = base != nullptr && unit < base->unit_count() ? &base->units[unit] : nullptr;
    Doc doc = Doc::mapping().on_one_line();
    for (const UnitSetting& field : unit_fields()) {
        if (inherited == nullptr || field.get(type) != field.get(*inherited)) {
            doc[field.key] = write_setting(field, type, rules);
        }
    }
    doc.set_unless_empty("label", write_translated(type.label, type.labels));
    return doc;
}

// The words of the bits that are set: a list, or the one alone.
template <class Bits, class WordOf>
Doc write_one_or_more(const Bits& bits, const WordOf& word_of) {
    Doc list = Doc::list().on_one_line();
    for (std::size_t bit = 0; bit < bits.size(); ++bit) {
        if (bits[bit]) {
            list.add(word_of(bit));
        }
    }
    return bits.count() == 1 ? list.items().front() : list;
}

template <class Enum, class Bits>
Doc write_keyword_set(const Bits& bits) {
    return write_one_or_more(bits, [](std::size_t bit) { return kWords<Enum>[bit]; });
}

void write_new_action(const NewAction& action, Doc& doc) {
    doc["name"] = action.name;
    doc["during"] = write_keyword_set<During>(action.during);
    if (action.by != TakenBy::Turn) {
        doc["by"] = word(action.by);
    }
    Doc takes = Doc::mapping().on_one_line();
    for (const Take& take : action.takes) {
        takes[take.name] = take.kind == TakeKind::Number ? std::to_string(take.least) + ".." + std::to_string(take.most)
                                                         : std::string(kTakeWords[index_of(take.kind) - 1]);
    }
    doc.set_unless_empty("takes", takes);
    if (action.once) {
        doc["once"] = kOnceWords[index_of(*action.once)];
    }
    doc.set_unless_empty("due", action.due.code);
}

}  // namespace

Doc write_translated(const std::string& text, const Translations& translations) {
    Doc doc = translations.empty() ? Doc(text) : Doc::mapping();
    for (const auto& [code, one] : translations) {
        doc[code] = one;
    }
    return doc;
}

Doc write_counter(const Counter& counter) {
    Doc doc = Doc::mapping().on_one_line();
    Doc per = Doc::list().on_one_line();
    for (const CounterIndex index : counter.per) {
        per.add(word(index));
    }
    doc.set_unless_empty("per", counter.per.size() == 1 ? per.items().front() : per);
    if (counter.start != 0) {
        doc["start"] = counter.start;
    }
    if (counter.reset != Span::Never) {
        doc["reset"] = word(counter.reset);
    }
    doc.set_unless_empty("label", write_translated(counter.label, counter.labels));
    return doc;
}

std::string heading_of(const Definition& definition) {
    return definition.body.code.empty() ? definition.name : definition.name + '(' + joined(definition.parameters) + ')';
}

Doc write_definition(const Definition& definition) {
    return definition.body.code.empty() ? Doc(definition.number) : Doc(definition.body.code);
}

Doc write_parameter(const Parameter& parameter, const Ruleset& rules) {
    switch (parameter.kind) {
        case ValueKind::Units: return write_units(rules, rules.*parameter.units);
        case ValueKind::Deck: return write_cards(rules.deck);
        default: return write_setting(parameter, rules, rules);
    }
}

Doc write_unit_field(const UnitSetting& field, const UnitType& unit, const Ruleset& rules) {
    return write_setting(field, unit, rules);
}

Doc write_house_rule(const HouseRule& rule) {
    Doc doc = Doc::mapping({{"id", rule.id}});
    doc.set_unless_empty("text", write_translated(rule.text, rule.texts));
    switch (rule.role) {
        case HouseRole::Forbid: doc["action"] = write_keyword_set<Verb>(rule.verbs); break;
        case HouseRole::Adjust: doc["value"] = word(rule.value); break;
        case HouseRole::Invariant: break;
        case HouseRole::Trigger: doc["at"] = write_keyword_set<Moment>(rule.at); break;
        case HouseRole::Action: write_new_action(rule.action, doc); break;
        case HouseRole::Permit:
            doc["rule"] =
                write_one_or_more(rule.waives, [](std::size_t bit) { return info(static_cast<Rule>(bit)).id; });
    }
    doc.set_unless_empty(kExpressionKeys[index_of(rule.role)], rule.expression.code);
    doc.set_unless_empty("do", rule.script.code);
    return doc;
}

Doc write_ruleset(const Ruleset& rules, const Ruleset* base) {
    Doc doc = Doc::mapping();
    if (base == nullptr || base->name != rules.name) {
        doc["ruleset"] = rules.name;
    }
    Doc units = Doc::mapping();
    for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
        units.set_unless_empty(rules.units[unit].name, write_unit_type(rules, unit, base));
    }
    doc.set_unless_empty("units", units);
    for (const Parameter& parameter : parameters()) {
        if (base == nullptr || differs(parameter, rules, *base)) {
            doc[section_of(parameter)][name_of(parameter)] = write_parameter(parameter, rules);
        }
    }
    if (rules.victory_when) {
        doc["victory"]["when"] = rules.victory_when->code;
    }
    if (!rules.victory_text.empty() || !rules.victory_texts.empty()) {
        doc["victory"]["text"] = write_translated(rules.victory_text, rules.victory_texts);
    }
    for (const Ability& ability : rules.abilities) {
        doc["cards"]["abilities"][ability.name] = write_cards(ability.cards);
    }
    for (const Definition& definition : rules.definitions) {
        doc["define"][heading_of(definition)] = write_definition(definition);
    }
    for (const Counter& counter : rules.counters) {
        doc["counters"][counter.name] = write_counter(counter);
    }
    for (const HouseRule& rule : rules.house) {
        Doc& list = doc[word(rule.role)];
        if (list.kind() == Doc::Kind::Null) {
            list = Doc::list();
        }
        list.add(write_house_rule(rule));
    }
    return doc;
}

}  // namespace dust
