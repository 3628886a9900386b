#include "dsl/read/ruleset_checks.hpp"

#include <algorithm>

#include "dsl/lua/evaluator.hpp"
#include "dsl/lua/lint.hpp"
#include "dsl/lua/names.hpp"
#include "dsl/model/ruleset_origin.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/values/vocabulary.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void check_action_names(const Ruleset& rules, Problems& problems) {
    Vocabulary names(msg("noun.action"));
    for (int i = 0; i < std::ssize(rules.house); ++i) {
        const HouseRule& rule = rules.house[i];
        if (rule.action.name.empty()) {
            continue;
        }
        if (const std::optional<int> other = names.find(rule.action.name)) {
            problems.add(error_where_stated(
                origin_of(rules).action_names, rule.id,
                msg("read.action-name-twice",
                    {{"name", in_quotes(rule.action.name)}, {"id", in_quotes(rules.house[*other].id)}})));
        }
        names.add(rule.action.name, i);
    }
}

void check_abilities(const Ruleset& rules, Problems& problems) {
    for (auto one = rules.abilities.begin(); one != rules.abilities.end(); ++one) {
        for (auto other = rules.abilities.begin(); other != one; ++other) {
            const auto card =
                std::find_first_of(one->cards.begin(), one->cards.end(), other->cards.begin(), other->cards.end());
            if (card != one->cards.end()) {
                problems.add(error_where_stated(origin_of(rules).abilities, one->name,
                                                msg("read.two-abilities", {{"card", to_string(*card)},
                                                                           {"first", in_quotes(other->name)},
                                                                           {"second", in_quotes(one->name)}})));
                break;
            }
        }
    }
}

void check_rule_count(const Ruleset& rules, HouseRole role, int limit) {
    int count = 0;
    for (const HouseRule& rule : rules.house) {
        if (rule.role == role && ++count > limit && rule.script.origin) {
            fail_at(rule.script, too_many_of(word(role), limit));
        }
    }
}

void check_rule_code(const Ruleset& rules, Problems& problems) {
    problems.attempt_each(rules.expressions(), [&](const Expression* code) {
        check_syntax(*code, belonging_of(rules, *code).is_script ? Syntax::Statements : Syntax::Expression);
        check_names(rules, *code);
    });
    // Not every command has a game to check a ruleset file against.
    for (const SitedExpression& one : sited_expressions(rules)) {
        if (problems.empty() && one.expression->origin->shared) {
            warn_of_lint(*one.expression, one.site, rules, nullptr);
        }
    }
}

}  // namespace

void check_finished(const Ruleset& rules, Problems& problems) {
    check_action_names(rules, problems);
    check_abilities(rules, problems);
    check_rule_code(rules, problems);
    problems.attempt_all([&] { check_rule_count(rules, HouseRole::Action, kMaxActions); },
                         [&] { check_rule_count(rules, HouseRole::Trigger, kMaxTriggers); });
}

}  // namespace dust
