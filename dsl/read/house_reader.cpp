#include "dsl/read/house_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/lua/evaluator.hpp"
#include "dsl/values/values.hpp"
#include "dsl/values/vocabulary.hpp"
#include "engine/invariant_catalogue.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

bool is_built_in(const Node& id) {
    const auto built_in = invariant_catalogue();
    return built_in_rule_vocabulary().find(id.text) ||
           std::any_of(built_in.begin(), built_in.end(), [&](const InvariantInfo& one) { return is_word(id, one.id); });
}

Vocabulary ids_of(const std::vector<HouseRule>& house) {
    Vocabulary ids(msg("noun.inherited-rule"));
    for (int i = 0; i < std::ssize(house); ++i) {
        ids.add(house[i].id, i);
    }
    return ids;
}

void drop_house_rules(const Node& list, std::vector<HouseRule>& house, Problems& problems) {
    const Vocabulary inherited = ids_of(house);
    problems.attempt_each(read_list(list, msg("wanted.ids")), [&](const Node* id) {
        if (is_built_in(*id)) {
            id->fail(msg("read.drop-built-in", {{"id", in_quotes(id->text)}}));
        }
        house[inherited.read(*id)].id.clear();
    });
    std::erase_if(house, [](const HouseRule& rule) { return rule.id.empty(); });
}

Fields fields_of(HouseRole role, const Node& node, Problems& problems) {
    switch (role) {
        case HouseRole::Forbid: return {problems, node, msg("wanted.forbid"), {"id", "text", "action", "when"}};
        case HouseRole::Adjust: return {problems, node, msg("wanted.adjust"), {"id", "text", "value", "add"}};
        default: return {problems, node, msg("wanted.invariant"), {"id", "text", "holds"}};
    }
}

Verbs read_verbs(const Node& node) {
    Verbs verbs;
    read_each(read_list(node, msg("wanted.actions")),
              [&](const Node* verb) { verbs.set(read_choice(*verb, kWords<Verb>, msg("noun.action"))); });
    if (verbs.none()) {
        node.fail(msg("read.no-actions"));
    }
    return verbs;
}

// A rule with errors keeps its ID, so that the steps that name it are not blamed too.
HouseRule read_house_rule(const Document& document, const Fields& fields, HouseRole role, bool shared,
                          Vocabulary& stated) {
    HouseRule rule;
    rule.role = role;
    fields.required("id", [&](const Node& id) {
        if (is_built_in(id)) {
            id.fail(msg("read.built-in-id", {{"id", in_quotes(id.text)}}));
        }
        rule.id = stated.declare(id);
    });
    fields.optional("text", [&](const Node& text) { rule.text = read_note(text); });
    fields.required(kExpressionKeys[index_of(role)],
                    [&](const Node& code) { rule.expression = read_expression(document, code, shared); });
    if (role == HouseRole::Forbid) {
        fields.required("action", [&](const Node& verbs) { rule.verbs = read_verbs(verbs); });
    } else if (role == HouseRole::Adjust) {
        fields.required("value", [&](const Node& value) { rule.value = read_keyword<Adjusted>(value); });
    }
    return rule;
}

// To YAML, the rest of `round > 2 and #players == 3` is a comment.
bool is_cut_by_hash(const Node& node) {
    const std::string_view text = node.source->text;
    const std::string_view rest = text.substr(std::min(node.place.offset + node.text.size(), text.size()));
    return node.plain && rest.starts_with(" #") && rest.size() > 2 && rest[2] != ' ';
}

}  // namespace

void read_house_rules(const Document& document, const Fields& ruleset, bool shared, std::vector<HouseRule>& house,
                      Problems& problems) {
    ruleset.optional("drop", [&](const Node& list) { drop_house_rules(list, house, problems); });
    const Vocabulary inherited = ids_of(house);
    Vocabulary stated(msg("noun.house-rule"));
    for (const HouseRole role : {HouseRole::Forbid, HouseRole::Adjust, HouseRole::Invariant}) {
        ruleset.optional(word(role), [&](const Node& list) {
            if (!list.is_list() && !list.is_empty()) {
                fail_wanting(list, msg("wanted.house-rules"));
            }
            problems.attempt_each(list.items, [&](const Node* item) {
                HouseRule rule = read_house_rule(document, fields_of(role, *item, problems), role, shared, stated);
                const std::optional<int> replaced = inherited.find(rule.id);
                (replaced ? house[*replaced] : house.emplace_back()) = std::move(rule);
            });
        });
    }
    // In the order in which they are written out, so that a ruleset reads back the same.
    std::stable_sort(house.begin(), house.end(),
                     [](const auto& one, const auto& other) { return one.role < other.role; });
}

Expression read_expression(const Document& document, const Node& node, bool shared) {
    Expression expression{
        std::string(trimmed(read_text(node, msg("wanted.expression")))),
        std::make_shared<const ExpressionOrigin>(ExpressionOrigin{document.source, node.place, shared})};
    try {
        check_syntax(expression);
    } catch (const InputError&) {
        if (is_cut_by_hash(node)) {
            node.fail(msg("read.hash-in-expression"));
        }
        throw;
    }
    return expression;
}

}  // namespace dust
