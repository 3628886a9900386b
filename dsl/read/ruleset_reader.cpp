#include "dsl/read/ruleset_reader.hpp"

#include <fmt/format.h>

#include "dsl/read/declaration_reader.hpp"
#include "dsl/read/house_reader.hpp"
#include "dsl/read/unit_reader.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/values/values.hpp"
#include "dsl/values/vocabulary.hpp"
#include "engine/guesses.hpp"
#include "engine/parameters.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

struct ParameterSection {
    std::string_view name;
    std::vector<std::string_view> keys;
};

const std::vector<ParameterSection>& parameter_sections() {
    static const std::vector<ParameterSection> all = [] {
        std::vector<ParameterSection> list;
        for (const Parameter& parameter : parameters()) {
            if (list.empty() || list.back().name != section_of(parameter)) {
                list.push_back({section_of(parameter), {}});
            }
            list.back().keys.push_back(name_of(parameter));
            if (parameter.key == "victory.vp") {
                list.back().keys.insert(list.back().keys.end(), {"when", "text"});
            } else if (parameter.key == "cards.deck") {
                list.back().keys.emplace_back("abilities");
            }
        }
        return list;
    }();
    return all;
}

std::vector<std::string_view> top_level_keys() {
    std::vector<std::string_view> keys{"ruleset",  "extends", "units",  "invariants", "drop",   "forbid", "adjust",
                                       "triggers", "actions", "permit", "counters",   "define", "map",    "players"};
    for (const ParameterSection& section : parameter_sections()) {
        keys.push_back(section.name);
    }
    return keys;
}

const Node* find_parameter(const Node& root, const Parameter& parameter) {
    const Node* section = find_key(root, section_of(parameter));
    return section == nullptr ? nullptr : find_key(*section, name_of(parameter));
}

void read_parameter(const Node& node, const Parameter& parameter, Ruleset& rules) {
    switch (parameter.kind) {
        case ValueKind::Units: rules.*parameter.units = read_units(node, unit_vocabulary(rules)); break;
        case ValueKind::Deck: rules.deck = read_cards(node); break;
        default: parameter.set(rules, read_setting(node, parameter));
    }
}

void read_parameters(const Fields& ruleset, Ruleset& rules, Problems& problems) {
    for (const ParameterSection& section : parameter_sections()) {
        ruleset.optional(section.name, [&](const Node& body) {
            const Fields fields(problems, body, verbatim(section.name), section.keys);
            for (const Parameter& parameter : parameters()) {
                if (section_of(parameter) == section.name) {
                    fields.optional(name_of(parameter),
                                    [&](const Node& node) { read_parameter(node, parameter, rules); });
                }
            }
        });
    }
}

// What a table has settled for itself is a guess no longer.
void note_settled_guesses(const Node& root, Ruleset& rules) {
    const Node* units = find_key(root, "units");
    for (const Guess& guess : guesses_in(rules)) {
        const Node* unit =
            units == nullptr || guess.field == nullptr ? nullptr : find_key(*units, rules.units[guess.unit].name);
        if (guess.parameter != nullptr ? find_parameter(root, *guess.parameter) != nullptr
                                       : unit != nullptr && find_key(*unit, guess.field->key) != nullptr) {
            rules.settled.keys.push_back(guess.key);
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
        blame(root, {sides}).fail(msg("read.die-sides", {{"sides", rules.die_sides}, {"most", kMaxDieSides}}));
    }
    if (rules.die_hits < 1 || rules.die_hits > rules.die_sides) {
        blame(root, {hits, sides}).fail(msg("read.die-hits", {{"hits", rules.die_hits}, {"sides", rules.die_sides}}));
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
            node.fail(msg("read.no-setup-units", {{"key", parameter.key}}));
        }
        for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
            if (units[unit] > 0 && rules.units[unit].terrain != Terrain::Land) {
                blame(node, {find_key(node, rules.units[unit].name)})
                    .fail(msg("read.sea-unit-in-setup",
                              {{"key", parameter.key}, {"unit", in_quotes(rules.units[unit].name)}}));
            }
        }
    }
}

}  // namespace

Fields ruleset_fields(const Node& node, Problems& problems) {
    static const std::vector<std::string_view> keys = top_level_keys();
    return {problems, node, msg("document.ruleset"), keys, Fields::Level::Top};
}

void apply_layer(const RulesetLayer& layer, Ruleset& rules, RulesetOrigin& origin, Problems& problems) {
    const Node& node = *layer.node;
    const Fields fields = ruleset_fields(node, problems);
    const bool is_standard = rules.units.empty();
    fields.optional("ruleset", [&](const Node& name) { rules.name = read_text(name, msg("wanted.ruleset-name")); });
    if (const Node* units = fields.find("units")) {
        read_unit_types(*units, rules, problems);
    }
    read_parameters(fields, rules, problems);
    if (!is_standard) {
        note_settled_guesses(node, rules);
    }
    problems.attempt_all([&] { check_die(node, rules); }, [&] { check_setup_units(node, rules); });
    read_counters(layer, fields, rules, origin, problems);
    read_definitions(layer, fields, rules);
    read_house_rules(layer, fields, rules.house, origin, problems);
    const auto read_within = [&](std::string_view section, std::string_view key, const auto& read) {
        fields.optional(section, [&](const Node& body) {
            if (const Node* value = find_key(body, key)) {
                read(*value);
            }
        });
    };
    read_within("cards", "abilities", [&](const Node& abilities) { read_abilities(layer, abilities, rules, origin); });
    read_within("victory", "when", [&](const Node& when) {
        rules.victory_when = is_word(when, "none") ? std::nullopt : std::optional(read_rule_code(layer, when));
    });
    read_within("victory", "text",
                [&](const Node& text) { read_translated(text, rules.victory_text, rules.victory_texts); });
}

}  // namespace dust
