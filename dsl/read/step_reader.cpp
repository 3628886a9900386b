#include "dsl/read/step_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/read/action_reader.hpp"
#include "dsl/read/expectation_reader.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/read/slips.hpp"
#include "dsl/values/fields.hpp"
#include "dsl/values/values.hpp"
#include "engine/catalogue.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// The verbs come first, so that a key's position is its Verb.
constexpr auto kStepKeys = [] {
    constexpr auto kOthers = word_list("by", "illegal", "expect", "note", "id", "set");
    std::array<std::string_view, kWords<Verb>.size() + kOthers.size()> keys;
    std::copy(kOthers.begin(), kOthers.end(), std::copy(kWords<Verb>.begin(), kWords<Verb>.end(), keys.begin()));
    return keys;
}();

std::vector<Rule> read_illegal(const Node& node, const Names& names) {
    std::vector<Rule> rules;
    read_each(read_list(node, msg("wanted.rule-ids")), [&](const Node* item) {
        const Rule rule = rules.emplace_back(names.read_rule(*item));
        // Any new action refuses a card or a number that its field does not allow.
        const bool has_fields = is_house_rule(rule) && !names.rules.house_rule_of(rule).action.takes.empty();
        if (!has_fields && !can_refuse(rule, names.rules)) {
            item->warn(msg("slip.never-refuses", {{"rule", in_quotes(item->text())}}));
        }
    });
    if (rules.empty()) {
        node.fail(msg("read.empty-illegal"));
    }
    return rules;
}

Correction read_correction(const Document& document, const Node& node, const Names& names) {
    Problems problems;
    const Fields fields(problems, node, verbatim("'set'"), kCorrectableKeys);
    AreaSet centre_alone;
    fields.each_entry("board", msg("wanted.board"), [&](const Node& key, const Node& value) {
        const auto [area, contents] = read_board_entry(key, value, names);
        check_board_entry(value, area, contents, names);
        if (value.entries().size() == 1 && find_key(value, "centre") != nullptr) {
            centre_alone.insert(area);
        }
    });
    problems.raise();
    Correction correction = read_expectation(document, node, names).statements;
    std::erase_if(correction, [&](const Statement& statement) {
        return statement.field->type == FieldType::Occupants && centre_alone.contains(statement.subject);
    });
    for (const Statement& statement : correction) {
        const auto* number = std::get_if<std::int64_t>(&statement.value);
        if (!is_correctable(statement) || (number != nullptr && *number > kMaxCount)) {
            throw InputError(*node.source, statement.place, msg("read.cannot-set", {{"most", Grouped{kMaxCount}}}));
        }
    }
    if (correction.empty()) {
        node.fail(msg("read.empty-set"));
    }
    return correction;
}

}  // namespace

Step read_step(const Document& document, const Node& node, const Names& names) {
    Problems problems;
    const Fields fields(problems, node, msg("wanted.step"), kStepKeys);
    const bool keys_known = problems.empty();
    Step step;
    step.place = node.place;
    const Node* action_key = nullptr;
    problems.attempt_each(node.entries(), [&](const Node::Entry& entry) {
        const std::size_t index = position_among(*entry.key, kWords<Verb>);
        if (index == kWords<Verb>.size()) {
            return;
        }
        if (action_key != nullptr) {
            entry.key->fail(msg("read.two-actions", {{"one", action_key->text()}, {"other", entry.key->text()}}));
        }
        action_key = entry.key;
        read_action(static_cast<Verb>(index), *entry.value, names, step, problems);
    });
    fields.optional("set", [&](const Node& value) {
        if (action_key != nullptr) {
            action_key->fail(msg("read.two-actions", {{"one", action_key->text()}, {"other", "set"}}));
        }
        step.set = read_correction(document, value, names);
    });
    fields.optional("expect", [&](const Node& value) { step.expect = read_expectation(document, value, names); });
    fields.optional("by", [&](const Node& value) { step.by = names.read_player_or_neutral(value); });
    fields.optional("illegal", [&](const Node& value) { step.illegal = read_illegal(value, names); });
    fields.optional("note", [&](const Node& value) { read_translated(value, step.note, step.notes); });
    fields.optional("id", [&](const Node& value) {
        step.id = trimmed(read_text(value, msg("wanted.step-id")));
        if (step.id.find_first_not_of("+-.0123456789") == std::string::npos) {
            fail_wanting(value, msg("wanted.step-id"));
        }
    });
    if (action_key == nullptr && keys_known) {
        for (const std::string_view key : {"by", "illegal"}) {
            fields.forbid(key, msg("read.needs-action", {{"key", key}}));
        }
    }
    problems.raise();
    return step;
}

}  // namespace dust
