#include "checkers/compare/changes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/values/vocabulary.hpp"
#include "dsl/write/writers.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void compare_values(std::vector<Change>& changes, std::string key, Doc a, Doc b, bool wording_only = false) {
    if (to_yaml(a) != to_yaml(b)) {
        changes.push_back({std::move(key), std::move(a), std::move(b), wording_only});
    }
}

// A pile has no order.
Ruleset with_sorted_deck(Ruleset rules) {
    std::sort(rules.deck.begin(), rules.deck.end());
    return rules;
}

Doc whole_unit(const Ruleset& rules, UnitId unit) {
    return write_ruleset(rules, nullptr)["units"][rules.units[unit].name];
}

void compare_units(std::vector<Change>& changes, const Ruleset& a, const Ruleset& b) {
    const Vocabulary in_a = unit_vocabulary(a);
    const Vocabulary in_b = unit_vocabulary(b);
    std::vector<UnitId> order_in_b;
    for (UnitId unit = 0; unit < a.unit_count(); ++unit) {
        const UnitType& type = a.units[unit];
        const std::optional<UnitId> twin = in_b.find(type.name);
        if (!twin) {
            changes.push_back({"units." + type.name, whole_unit(a, unit), {}});
            continue;
        }
        order_in_b.push_back(*twin);
        for (const UnitSetting& field : unit_fields()) {
            compare_values(changes, fmt::format("units.{}.{}", type.name, field.key), write_unit_field(field, type, a),
                           write_unit_field(field, b.units[*twin], b));
        }
        compare_values(changes, fmt::format("units.{}.label", type.name), type.label, b.units[*twin].label, true);
    }
    for (UnitId unit = 0; unit < b.unit_count(); ++unit) {
        if (!in_a.find(b.units[unit].name)) {
            changes.push_back({"units." + b.units[unit].name, {}, whole_unit(b, unit)});
        }
    }
    // Their order breaks ties between casualties.
    if (!std::is_sorted(order_in_b.begin(), order_in_b.end())) {
        changes.push_back({"units", Doc::list_of(in_a.names()), Doc::list_of(in_b.names())});
    }
}

void compare_house_rules(std::vector<Change>& changes, const Ruleset& a, const Ruleset& b) {
    for (const HouseRule& rule : a.house) {
        const HouseRule* twin = house_rule_called(b, rule.id);
        if (twin == nullptr) {
            changes.push_back({rule.id, write_house_rule(rule), {}});
        } else {
            compare_values(changes, rule.id, write_house_rule(rule), write_house_rule(*twin),
                           have_same_effect(rule, *twin));
        }
    }
    for (const HouseRule& rule : b.house) {
        if (house_rule_called(a, rule.id) == nullptr) {
            changes.push_back({rule.id, {}, write_house_rule(rule)});
        }
    }
}

}  // namespace

const HouseRule* house_rule_called(const Ruleset& rules, const std::string& id) {
    const auto found = std::find_if(rules.house.begin(), rules.house.end(),
                                    [&](const HouseRule& rule) { return same_word(rule.id, id); });
    return found == rules.house.end() ? nullptr : &*found;
}

bool have_same_effect(const HouseRule& one, HouseRule other) {
    other.id = one.id;
    other.text = one.text;
    return one == other;
}

std::vector<Change> changes_between(const Ruleset& a, const Ruleset& b) {
    std::vector<Change> changes;
    compare_units(changes, a, b);
    const Ruleset sorted_a = with_sorted_deck(a);
    const Ruleset sorted_b = with_sorted_deck(b);
    for (const Parameter& parameter : parameters()) {
        compare_values(changes, std::string(parameter.key), write_parameter(parameter, sorted_a),
                       write_parameter(parameter, sorted_b));
    }
    compare_values(changes, "victory.when", a.victory_when ? Doc(a.victory_when->code) : Doc(),
                   b.victory_when ? Doc(b.victory_when->code) : Doc());
    compare_house_rules(changes, a, b);
    return changes;
}

}  // namespace dust
