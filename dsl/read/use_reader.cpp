#include "dsl/read/use_reader.hpp"

#include "dsl/values/fields.hpp"
#include "dsl/values/values.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

FieldValue read_field_value(const Node& node, TakeKind kind, const Names& names) {
    switch (kind) {
        case TakeKind::Area: return {kind, names.areas.read(node)};
        case TakeKind::Player: return {kind, names.players.read(node)};
        case TakeKind::Unit: return {kind, names.units.read(node)};
        case TakeKind::Number: return {kind, read_count(node, -kMaxCount)};
        default: return {kind, 0, read_card(node)};
    }
}

}  // namespace

Rule read_action_name(const Node& node, const Ruleset& rules) {
    Vocabulary actions(msg("noun.action"), Vocabulary::Scope::Ruleset);
    for (int i = 0; i < std::ssize(rules.house); ++i) {
        if (rules.house[i].role == HouseRole::Action) {
            actions.add(rules.house[i].action.name, i);
        }
    }
    return house_rule(actions.read(node));
}

void read_use(const Node& node, const Names& names, Use& use, bool& random, Problems& problems) {
    if (node.is_mapping() && node.entries().size() != 1) {
        node.fail(msg("read.use-one-action"));
    }
    use.rule = read_action_name(node.is_mapping() ? *node.entries().front().key : node, names.rules);
    const NewAction& action = names.rules.house_rule_of(use.rule).action;
    std::vector<std::string_view> keys;
    for (const Take& take : action.takes) {
        use.values[keys.size()].kind = take.kind;
        keys.push_back(take.name);
    }
    if (!node.is_mapping()) {
        if (!keys.empty()) {
            node.fail(msg("read.use-needs-fields", {{"action", in_quotes(action.name)}, {"fields", and_list(keys)}}));
        }
        return;
    }
    if (const Node& given = *node.entries().front().value; !(random = is_word(given, "random"))) {
        if (keys.empty() && !given.is_mapping()) {
            if (!given.is_empty()) {
                fail_wanting(given, verbatim("{}"));
            }
            return;
        }
        const Fields fields(problems, given, verbatim(in_quotes(action.name)), keys);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            fields.required(keys[i], [&](const Node& value) {
                use.values[i] = read_field_value(value, action.takes[i].kind, names);
            });
        }
    }
}

}  // namespace dust
