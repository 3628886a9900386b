#include "dsl/read/ruleset_reader.hpp"

#include <fmt/core.h>

#include "dsl/limits.hpp"
#include "dsl/read/house_reader.hpp"
#include "dsl/read/unit_reader.hpp"
#include "dsl/read/values.hpp"
#include "dsl/read/vocabulary.hpp"
#include "dsl/text.hpp"
#include "engine/parameters.hpp"

namespace dust {
namespace {

struct Section {
    std::string_view name;
    std::vector<std::string_view> keys;
};

const std::vector<Section>& sections() {
    static const std::vector<Section> all = [] {
        std::vector<Section> list;
        for (const Parameter& parameter : parameters()) {
            if (list.empty() || list.back().name != section_of(parameter)) {
                list.push_back({section_of(parameter), {}});
            }
            list.back().keys.push_back(name_of(parameter));
            if (parameter.key == "victory.vp") {
                list.back().keys.emplace_back("when");
            }
        }
        return list;
    }();
    return all;
}

std::vector<std::string_view> top_level_keys() {
    std::vector<std::string_view> keys{"ruleset", "extends", "units", "invariants", "drop", "forbid", "adjust"};
    for (const Section& section : sections()) {
        keys.push_back(section.name);
    }
    return keys;
}

// rules.md writes a parameter as `combat.capital_lock`, which is a natural thing to type.
void refuse_misplaced_parameters(const Node& node) {
    for (const Node::Entry& entry : node.entries) {
        for (const Parameter& parameter : parameters()) {
            if (is_word(*entry.key, parameter.key)) {
                entry.key->fail(fmt::format("unknown key {}; write it as {}: {{{}: ...}}", in_quotes(entry.key->text),
                                            section_of(parameter), name_of(parameter)));
            }
        }
    }
}

const Node* find_parameter(const Node& root, const Parameter& parameter) {
    const Node* section = find_key(root, section_of(parameter));
    return section == nullptr ? nullptr : find_key(*section, name_of(parameter));
}

void read_parameters(const Node& root, Ruleset& rules) {
    for (const Section& section : sections()) {
        if (const Node* node = find_key(root, section.name)) {
            const Fields known(*node, section.name, section.keys);
        }
    }
    const Vocabulary units = unit_vocabulary(rules);
    for (const Parameter& parameter : parameters()) {
        const Node* node = find_parameter(root, parameter);
        if (node == nullptr) {
            continue;
        }
        switch (parameter.kind) {
            case ValueKind::Units: rules.*parameter.units = read_units(*node, units); break;
            case ValueKind::Deck: rules.deck = read_cards(*node); break;
            default: parameter.set(rules, read_setting(*node, parameter));
        }
    }
}

// A range may be broken by a key that this document inherits, so the nearest thing that it does state is blamed.
const Node& blame(const Node& root, std::initializer_list<const Node*> suspects) {
    const auto* found =
        std::find_if(suspects.begin(), suspects.end(), [](const Node* node) { return node != nullptr; });
    return found == suspects.end() ? root : **found;
}

void check_die(const Node& root, const Ruleset& rules) {
    const Node* sides = find_parameter(root, parameter_called("die.sides"));
    const Node* hits = find_parameter(root, parameter_called("die.hits"));
    if (rules.die_sides < 1 || rules.die_sides > kMaxDieSides) {
        blame(root, {sides})
            .fail(fmt::format("die.sides is {}, but must be from 1 to {}", rules.die_sides, kMaxDieSides));
    }
    if (rules.die_hits < 1 || rules.die_hits > rules.die_sides) {
        blame(root, {hits, sides})
            .fail(fmt::format("die.hits is {}, but must be from 1 to die.sides, which is {}", rules.die_hits,
                              rules.die_sides));
    }
}

void check_setup_units(const Node& root, const Ruleset& rules) {
    for (const Parameter& parameter : parameters()) {
        if (parameter.kind != ValueKind::Units) {
            continue;
        }
        const Units& units = rules.*parameter.units;
        const Node& node = blame(root, {find_parameter(root, parameter), find_key(root, "units")});
        if (units.empty() && parameter.units != &Ruleset::neutral_units) {
            node.fail(fmt::format("{} cannot be empty: it needs at least one unit", parameter.key));
        }
        for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
            if (units[unit] > 0 && rules.units[unit].terrain != Terrain::Land) {
                blame(node, {find_key(node, rules.units[unit].name)})
                    .fail(fmt::format("{} holds land units only, and {} is a sea unit", parameter.key,
                                      in_quotes(rules.units[unit].name)));
            }
        }
    }
}

}  // namespace

Variant read_ruleset(const Document& document, const Node& node, bool shared, const FindParent& find_parent) {
    static const std::vector<std::string_view> keys = top_level_keys();
    check_version(node);
    refuse_misplaced_parameters(node);
    const Fields fields(node, "a ruleset", keys, Fields::Level::Top);

    const Node* extends = fields.find("extends");
    Variant variant = find_parent(extends);
    if (++variant.depth > kMaxExtends) {
        blame(node, {extends}).fail(fmt::format("the chain of 'extends' passes the limit of {} rulesets", kMaxExtends));
    }
    Ruleset rules = *variant.rules;
    if (const Node* name = fields.find("ruleset")) {
        rules.name = read_text(*name, "the name of the ruleset");
    }
    if (const Node* units = fields.find("units")) {
        read_unit_types(*units, rules);
    }
    read_parameters(node, rules);
    check_die(node, rules);
    check_setup_units(node, rules);
    read_house_rules(document, fields, shared, rules.house);
    const Node* victory = fields.find("victory");
    if (const Node* when = victory == nullptr ? nullptr : find_key(*victory, "when")) {
        rules.victory_when =
            is_word(*when, "none") ? std::nullopt : std::optional(read_expression(document, *when, shared));
    }
    variant.rules = std::make_shared<const Ruleset>(std::move(rules));
    return variant;
}

}  // namespace dust
