#include "dsl/read/unit_reader.hpp"

#include <fmt/format.h>

#include "dsl/read/slips.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/values/fields.hpp"
#include "dsl/values/vocabulary.hpp"
#include "words/narrator.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::vector<std::string_view> unit_keys() {
    std::vector<std::string_view> keys;
    for (const UnitSetting& field : unit_fields()) {
        keys.push_back(field.key);
    }
    keys.emplace_back("label");
    return keys;
}

void declare_unit(const Node& name, Vocabulary& units, Ruleset& rules) {
    if (is_word(name, "owner") || is_word(name, "centre")) {
        name.fail(msg("read.unit-name-is-key", {{"name", in_quotes(name.text())}}));
    }
    if (rules.unit_count() == kMaxUnitTypes) {
        name.fail(too_many_unit_types());
    }
    const std::string declared = units.declare(name);
    rules.units.emplace_back().name = declared;
}

void require_basic_fields(const Node& name, const Fields& fields, std::span<const std::string> inherited) {
    std::vector<std::string> missing;
    for (const std::string_view key : kNewUnitKeys) {
        if (fields.find(key) == nullptr) {
            missing.push_back(in_quotes(key));
        }
    }
    if (!missing.empty()) {
        const Suggestion nearest =
            nearest_word(name.text(), std::vector<std::string_view>(inherited.begin(), inherited.end()));
        name.fail(
            with_hint(msg("read.new-unit-lacks", {{"unit", in_quotes(name.text())}, {"keys", and_list(missing)}}),
                      nearest.close ? msg("hint.or-did-you-mean", {{"word", in_quotes(nearest.word)}}) : Message{}));
    }
}

void read_unit_fields(const Fields& fields, const Vocabulary& units, UnitType& type) {
    fields.optional("label", [&](const Node& label) { read_translated(label, type.label, type.labels); });
    for (const UnitSetting& field : unit_fields()) {
        fields.optional(field.key, [&](const Node& node) {
            field.set(type, field.kind != ValueKind::OneUnit ? read_setting(node, field)
                            : is_word(node, "none")          ? kNoUnit
                                                             : units.read(node, {"none"}));
        });
    }
}

void refuse_shield_cycle(const Node& node, Ruleset& rules, UnitId first) {
    std::vector<Message> chain{verbatim(rules.units[first].name)};
    UnitId unit = rules.units[first].shielded_by;
    for (; unit != kNoUnit && chain.size() <= rules.units.size(); unit = rules.units[unit].shielded_by) {
        chain.push_back(msg("read.shielded-by", {{"unit", rules.units[unit].name}}));
        if (unit == first) {
            rules.units[first].shielded_by = kNoUnit;  // so that its other units do not report the same cycle
            node.fail(msg("read.shield-cycle", {{"chain", comma_list(chain)}}));
        }
    }
}

}  // namespace

void read_unit_types(const Node& node, Ruleset& rules, Problems& problems) {
    static const std::vector<std::string_view> keys = unit_keys();
    const auto entries = read_mapping(node, msg("wanted.unit-types"));
    Vocabulary units = unit_vocabulary(rules);
    const int inherited = rules.unit_count();
    // All are declared first, since a unit may be shielded by one that comes after it.
    for (const auto& [name, body] : entries) {
        if (!units.find(name->text())) {
            declare_unit(*name, units, rules);
        }
    }
    problems.attempt_each(entries, [&](const Node::Entry& entry) {
        const UnitId unit = units.read(*entry.key);
        const Fields fields(problems, *entry.value, msg("wanted.unit"), keys);
        read_unit_fields(fields, units, rules.units[unit]);
        if (unit >= inherited) {
            require_basic_fields(*entry.key, fields, std::span(units.names()).first(inherited));
        }
    });
    problems.attempt_each(entries, [&](const Node::Entry& entry) {
        const UnitId unit = units.read(*entry.key);
        if (const Node* shield = find_key(*entry.value, "shielded_by")) {
            refuse_shield_cycle(*shield, rules, unit);
        }
        if (problems.empty()) {
            warn_of_slips(rules, unit, *entry.value);
        }
    });
}

}  // namespace dust
