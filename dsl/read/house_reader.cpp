#include "dsl/read/house_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dsl/lua/evaluator.hpp"
#include "dsl/read/vocabulary.hpp"
#include "dsl/text.hpp"
#include "engine/invariant_catalogue.hpp"

namespace dust {
namespace {

bool is_built_in(const Node& id) {
    const auto built_in = invariant_catalogue();
    return built_in_rule_vocabulary().find(id.text) ||
           std::any_of(built_in.begin(), built_in.end(), [&](const InvariantInfo& one) { return is_word(id, one.id); });
}

Vocabulary ids_of(const std::vector<HouseRule>& house) {
    Vocabulary ids("inherited house rule");
    for (int i = 0; i < std::ssize(house); ++i) {
        ids.add(house[i].id, i);
    }
    return ids;
}

void drop(const Node& list, std::vector<HouseRule>& house) {
    const Vocabulary inherited = ids_of(house);
    for (const Node* id : read_list(list, "a list of IDs")) {
        if (is_built_in(*id)) {
            id->fail(fmt::format("{} is built in; only house rules can be dropped", in_quotes(id->text)));
        }
        house[inherited.read(*id)].id.clear();
    }
    std::erase_if(house, [](const HouseRule& rule) { return rule.id.empty(); });
}

Fields fields_of(HouseRole role, const Node& node) {
    switch (role) {
        case HouseRole::Forbid: return {node, "a 'forbid' rule", {"id", "text", "action", "when"}};
        case HouseRole::Adjust: return {node, "an 'adjust' rule", {"id", "text", "value", "add"}};
        default: return {node, "an invariant", {"id", "text", "holds"}};
    }
}

Verbs read_verbs(const Node& node) {
    Verbs verbs;
    for (const Node* verb : read_list(node, "a list of actions")) {
        verbs.set(read_choice(*verb, kWords<Verb>, "action"));
    }
    if (verbs.none()) {
        node.fail("'action' needs at least one action, such as 'produce'");
    }
    return verbs;
}

HouseRule read_house_rule(const Document& document, const Node& node, HouseRole role, bool shared, Vocabulary& stated) {
    const Fields fields = fields_of(role, node);
    const Node& id = fields.require("id");
    if (is_built_in(id)) {
        id.fail(fmt::format("{} is a built-in ID; choose another, such as 'house.my-rule'", in_quotes(id.text)));
    }
    const Node* text = fields.find("text");
    HouseRule rule{stated.declare(id), text == nullptr ? "" : read_note(*text), role,
                   read_expression(document, fields.require(kExpressionKeys[index_of(role)]), shared)};
    if (role == HouseRole::Forbid) {
        rule.verbs = read_verbs(fields.require("action"));
    } else if (role == HouseRole::Adjust) {
        rule.value = read_keyword<Adjusted>(fields.require("value"), "value");
    }
    return rule;
}

}  // namespace

void read_house_rules(const Document& document, const Fields& ruleset, bool shared, std::vector<HouseRule>& house) {
    if (const Node* list = ruleset.find("drop")) {
        drop(*list, house);
    }
    const Vocabulary inherited = ids_of(house);
    Vocabulary stated("house rule");
    for (const HouseRole role : {HouseRole::Forbid, HouseRole::Adjust, HouseRole::Invariant}) {
        const Node* list = ruleset.find(word(role));
        if (list == nullptr || list->is_empty()) {
            continue;
        }
        if (!list->is_list()) {
            fail_wanting(*list, "a list of house rules, each starting with a dash");
        }
        for (const Node* item : list->items) {
            HouseRule rule = read_house_rule(document, *item, role, shared, stated);
            const std::optional<int> replaced = inherited.find(rule.id);
            (replaced ? house[*replaced] : house.emplace_back()) = std::move(rule);
        }
    }
    // In the order in which they are written out, so that a ruleset reads back the same.
    std::stable_sort(house.begin(), house.end(),
                     [](const auto& one, const auto& other) { return one.role < other.role; });
}

Expression read_expression(const Document& document, const Node& node, bool shared) {
    Expression expression{std::string(trimmed(read_text(node, "an expression (in quotes, if it starts with '#')"))),
                          std::make_shared<const Origin>(Origin{document.source, node.place, shared})};
    check_syntax(expression);
    return expression;
}

}  // namespace dust
