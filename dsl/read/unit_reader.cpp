#include "dsl/read/unit_reader.hpp"

#include <fmt/core.h>

#include "dsl/read/vocabulary.hpp"
#include "dsl/text.hpp"
#include "engine/wording.hpp"

namespace dust {
namespace {

std::vector<std::string_view> unit_keys() {
    std::vector<std::string_view> keys;
    for (const UnitField& field : unit_fields()) {
        keys.push_back(field.key);
    }
    keys.emplace_back("label");
    return keys;
}

void declare(const Node& name, const Node& body, Vocabulary& units, Ruleset& rules) {
    std::vector<std::string> missing;
    for (const char* key : {"terrain", "cost", "dice", "supply"}) {
        if (find_key(body, key) == nullptr) {
            missing.emplace_back(key);
        }
    }
    if (is_word(name, "owner") || is_word(name, "centre")) {
        name.fail(fmt::format("{} is a key of the board, so no unit can be called that", in_quotes(name.text)));
    }
    if (!missing.empty()) {
        const std::vector<std::string_view> known(units.names().begin(), units.names().end());
        const Suggestion nearest = nearest_word(name.text, known);
        name.fail(fmt::format("{} is a new unit, so it needs {}{}", in_quotes(name.text), listed(missing, "and"),
                              nearest.close ? fmt::format("; or did you mean {}?", in_quotes(nearest.word)) : ""));
    }
    if (rules.unit_count() == kMaxUnitTypes) {
        name.fail(fmt::format("the ruleset passes the limit of {} unit types", kMaxUnitTypes));
    }
    rules.units.emplace_back().name = units.declare(name);
}

void read_fields(const Node& body, const Vocabulary& units, UnitType& type) {
    if (const Node* label = find_key(body, "label")) {
        type.label = read_text(*label, "a label");
    }
    for (const UnitField& field : unit_fields()) {
        const Node* node = find_key(body, field.key);
        if (node != nullptr && field.kind == ValueKind::UnitName) {
            field.set(type, is_word(*node, "none") ? kNoUnit : units.read(*node, {"none"}));
        } else if (node != nullptr) {
            field.set(type, read_setting(*node, field));
        }
    }
}

void refuse_shield_cycle(const Node& node, const Ruleset& rules, UnitId first) {
    std::vector<std::string> chain{rules.units[first].name};
    UnitId unit = rules.units[first].shielded_by;
    for (; unit != kNoUnit && chain.size() <= rules.units.size(); unit = rules.units[unit].shielded_by) {
        chain.push_back(rules.units[unit].name);
        if (unit == first) {
            node.fail("the shields form a cycle: " + joined(chain, ", shielded by "));
        }
    }
}

}  // namespace

void read_unit_types(const Node& node, Ruleset& rules) {
    static const std::vector<std::string_view> keys = unit_keys();
    const auto& entries = read_mapping(node, "units and their fields, such as {mech: {cost: 4}}");
    Vocabulary units = unit_vocabulary(rules);
    // All are declared first, since a unit may be shielded by one that comes after it.
    for (const auto& [name, body] : entries) {
        const Fields known(*body, "a unit", keys);
        if (!units.find(name->text)) {
            declare(*name, *body, units, rules);
        }
    }
    for (const auto& [name, body] : entries) {
        read_fields(*body, units, rules.units[units.read(*name)]);
    }
    for (const auto& [name, body] : entries) {
        if (const Node* shield = find_key(*body, "shielded_by")) {
            refuse_shield_cycle(*shield, rules, units.read(*name));
        }
    }
}

}  // namespace dust
