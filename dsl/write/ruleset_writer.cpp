#include "dsl/write/writers.hpp"
#include "engine/parameters.hpp"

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
    doc.set_unless_empty("label", type.label);
    return doc;
}

}  // namespace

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
    doc.set_unless_empty("text", rule.text);
    if (rule.role == HouseRole::Forbid) {
        Doc verbs = Doc::list().on_one_line();
        for (std::size_t verb = 0; verb < rule.verbs.size(); ++verb) {
            if (rule.verbs[verb]) {
                verbs.add(kWords<Verb>[verb]);
            }
        }
        doc["action"] = rule.verbs.count() == 1 ? verbs.items().front() : verbs;
    } else if (rule.role == HouseRole::Adjust) {
        doc["value"] = word(rule.value);
    }
    doc[kExpressionKeys[index_of(rule.role)]] = rule.expression.code;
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
