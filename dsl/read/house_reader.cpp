#include "dsl/read/house_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "dsl/lua/evaluator.hpp"
#include "dsl/read/new_action_reader.hpp"
#include "dsl/values/values.hpp"
#include "dsl/values/vocabulary.hpp"
#include "engine/catalogue.hpp"
#include "engine/invariant_catalogue.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// The IDs that came after the first release do not count, since a saved file may use them for its own rules.
bool is_built_in(const Node& id) {
    if (is_word(id, "turn.due") || is_word(id, "inv.counters")) {
        return false;
    }
    const auto built_in = invariant_catalogue();
    return built_in_rule_vocabulary().find(id.text()) ||
           std::any_of(built_in.begin(), built_in.end(), [&](const InvariantInfo& one) { return is_word(id, one.id); });
}

Vocabulary ids_of(const std::vector<HouseRule>& house) {
    Vocabulary ids(msg("noun.inherited-rule"));
    for (int i = 0; i < std::ssize(house); ++i) {
        ids.add(house[i].id, i);
    }
    return ids;
}

void drop_house_rules(const Node& list, std::vector<HouseRule>& house, std::vector<std::string>& dropped,
                      Problems& problems) {
    const Vocabulary inherited = ids_of(house);
    problems.attempt_each(read_list(list, msg("wanted.ids")), [&](const Node* id) {
        if (!inherited.find(id->text()) &&
            std::any_of(dropped.begin(), dropped.end(), [&](const auto& gone) { return is_word(*id, gone); })) {
            return;
        }
        if (!inherited.find(id->text()) && (is_built_in(*id) || built_in_rule_vocabulary().find(id->text()))) {
            id->fail(msg("read.drop-built-in", {{"id", in_quotes(id->text())}}));
        }
        dropped.push_back(std::exchange(house[inherited.read(*id)].id, ""));
    });
    std::erase_if(house, [](const HouseRule& rule) { return rule.id.empty(); });
}

Fields fields_of(HouseRole role, const Node& node, Problems& problems) {
    switch (role) {
        case HouseRole::Forbid: return {problems, node, msg("wanted.forbid"), {"id", "text", "action", "when"}};
        case HouseRole::Adjust: return {problems, node, msg("wanted.adjust"), {"id", "text", "value", "add"}};
        case HouseRole::Trigger: return {problems, node, msg("wanted.trigger"), {"id", "text", "at", "when", "do"}};
        case HouseRole::Action:
            return {problems,
                    node,
                    msg("wanted.new-action"),
                    {"id", "name", "text", "during", "by", "takes", "once", "due", "when", "do"}};
        case HouseRole::Permit: return {problems, node, msg("wanted.permit"), {"id", "text", "rule", "when"}};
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

RuleBits read_waived_rules(const Node& node) {
    const std::vector<std::string_view> waivable = waivable_ids();
    read_each(node.items_or_itself(), [&](const Node* id) {
        if (is_built_in(*id) && position_among(*id, waivable) == waivable.size()) {
            id->fail(msg("read.not-waivable", {{"id", in_quotes(id->text())}, {"rules", or_list(waivable)}}));
        }
    });
    RuleBits rules;
    for (const int choice : read_choices(node, waivable, "rule")) {
        rules.set(built_in_rule_vocabulary().find(waivable[choice]).value());
    }
    return rules;
}

// A rule with errors keeps its ID, so that the steps that name it are not blamed too.
HouseRule read_house_rule(const RulesetLayer& layer, const Fields& fields, HouseRole role, Vocabulary& stated) {
    HouseRule rule;
    rule.role = role;
    fields.required("id", [&](const Node& id) {
        if (is_built_in(id)) {
            id.fail(msg("read.built-in-id", {{"id", in_quotes(id.text())}}));
        }
        rule.id = stated.declare(id);
    });
    fields.optional("text", [&](const Node& text) { read_translated(text, rule.text, rule.texts); });
    const auto read_condition = [&](const Node& code) { rule.expression = read_rule_code(layer, code); };
    if (role < HouseRole::Trigger) {
        fields.required(kExpressionKeys[index_of(role)], read_condition);
    } else {
        fields.optional("when", read_condition);
    }
    if (role == HouseRole::Forbid) {
        fields.required("action", [&](const Node& verbs) { rule.verbs = read_verbs(verbs); });
    } else if (role == HouseRole::Adjust) {
        fields.required("value", [&](const Node& value) { rule.value = read_keyword<Adjusted>(value); });
    } else if (role == HouseRole::Trigger) {
        fields.required("at", [&](const Node& at) { rule.at = read_keyword_set<Moment>(at, "at"); });
    } else if (role == HouseRole::Action) {
        rule.action = read_new_action(layer, fields);
    } else if (role == HouseRole::Permit) {
        fields.required("rule", [&](const Node& rules) { rule.waives = read_waived_rules(rules); });
    }
    if (role == HouseRole::Trigger || role == HouseRole::Action) {
        fields.required("do", [&](const Node& code) { rule.script = read_rule_code(layer, code); });
    }
    return rule;
}

// To YAML, the rest of `round > 2 and #players == 3` is a comment.
bool is_cut_by_hash(const Node& node) {
    const std::string_view text = node.source->text;
    const std::string_view rest = text.substr(std::min(node.place.offset + node.text().size(), text.size()));
    return node.is_plain() && rest.starts_with(" #") && rest.size() > 2 && rest[2] != ' ';
}

}  // namespace

void read_house_rules(const RulesetLayer& layer, const Fields& ruleset, std::vector<HouseRule>& house,
                      RulesetOrigin& origin, Problems& problems) {
    ruleset.optional("drop", [&](const Node& list) { drop_house_rules(list, house, origin.dropped, problems); });
    const Vocabulary inherited = ids_of(house);
    Vocabulary stated(msg("noun.house-rule"));
    for (const HouseRole role : {HouseRole::Forbid, HouseRole::Adjust, HouseRole::Invariant, HouseRole::Trigger,
                                 HouseRole::Action, HouseRole::Permit}) {
        ruleset.optional(word(role), [&](const Node& list) {
            if (!list.is_list() && !list.is_empty()) {
                fail_wanting(list, msg("wanted.house-rules"));
            }
            problems.attempt_each(list.items(), [&](const Node* item) {
                const Fields fields = fields_of(role, *item, problems);
                HouseRule rule = read_house_rule(layer, fields, role, stated);
                if (!rule.action.name.empty()) {
                    origin.action_names[rule.id] = origin_at(layer, fields.require("name"));
                }
                const std::optional<int> replaced = inherited.find(rule.id);
                (replaced ? house[*replaced] : house.emplace_back()) = std::move(rule);
            });
        });
    }
    // In the order in which they are written out, so that a ruleset reads back the same.
    std::stable_sort(house.begin(), house.end(),
                     [](const auto& one, const auto& other) { return one.role < other.role; });
}

std::vector<std::string_view> waivable_ids() {
    std::vector<std::string_view> waivable;
    for (int rule = 0; rule < kRuleCount; ++rule) {
        if (verbs_if_waivable(static_cast<Rule>(rule)).any()) {
            waivable.push_back(catalogue()[rule].id);
        }
    }
    return waivable;
}

Expression read_rule_code(const RulesetLayer& layer, const Node& node) {
    const std::string code(trimmed(read_text(node, msg("wanted.expression"))));
    if (is_cut_by_hash(node) && !lua_syntax_error(code).empty() &&
        !lua_syntax_error("function() " + code + "\nend").empty()) {
        node.fail(msg("read.hash-in-expression"));
    }
    return {code, std::make_shared<const ExpressionOrigin>(origin_at(layer, node))};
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
