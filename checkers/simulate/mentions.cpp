#include "checkers/simulate/mentions.hpp"

#include "dsl/lua/names.hpp"
#include "words/text.hpp"

namespace dust {

Mentions mentions_of(const Ruleset& rules, const Expression& expression) {
    Mentions names;
    if (expression.code.empty()) {
        return names;
    }
    const auto add = [&](const Expression& code) {
        const Tree tree = tree_of(rules, code).value_or(Tree());
        for (const Term& term : tree.terms) {
            if (term.is_global() && find_definition(rules, term.word) == nullptr) {
                const std::string_view field = term.parent == kNoTerm ? "" : tree.field_of(tree[term.parent], "battle");
                names.insert(field.empty() ? term.word : "battle." + folded(field));
            }
        }
    };
    add(expression);
    for (const Definition* function : functions_reached(rules, expression)) {
        add(function->body);
    }
    return names;
}

}  // namespace dust
