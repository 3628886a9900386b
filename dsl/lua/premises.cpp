#include "dsl/lua/premises.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "dsl/lua/tree.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// The operands of `a or b or c`, each without its brackets.
std::vector<TermId> operands_of(const Tree& tree, TermId whole, std::string_view symbol) {
    std::vector<TermId> operands;
    for (std::vector<TermId> open{whole}; !open.empty();) {
        const TermId id = tree.without_brackets(open.back());
        open.pop_back();
        if (tree[id].is_operator(symbol)) {
            open.insert(open.end(), tree[id].parts.rbegin(), tree[id].parts.rend());
        } else {
            operands.push_back(id);
        }
    }
    return operands;
}

// Fit to stand beside an `and`.
std::string as_conjunct(const Term& term) {
    return term.is_operator("or") ? fmt::format("({})", term.text) : std::string(term.text);
}

std::string negation_of(const Tree& tree, const Term& term) {
    constexpr std::array<std::string_view, 6> kOpposites{"==", "~=", "<", ">=", ">", "<="};
    if (term.is_equality() || term.is_ordering()) {
        const std::size_t at = std::find(kOpposites.begin(), kOpposites.end(), term.word) - kOpposites.begin();
        return fmt::format("{} {} {}", tree[term.parts[0]].text, kOpposites[at ^ 1U], tree[term.parts[1]].text);
    }
    if (term.is_operator("not")) {
        return as_conjunct(tree.part(term, 0));
    }
    return term.form == Form::Binary ? fmt::format("not ({})", term.text) : fmt::format("not {}", term.text);
}

bool is_denial(const Tree& tree, const Term& term) {
    return term.is_operator("not") || term.is_operator("~=") ||
           (term.is_operator("==") && tree.part(term, 1).form == Form::Nil);
}

// Of `a or b or c`: that the first is false, and each denial after it but the last. Empty if there is none.
std::string premise_of_alternatives(const Tree& tree, const std::vector<TermId>& options) {
    const Term& first = tree[options[0]];
    const Term& second = tree[options[1]];
    // `x == 1 or x == 2` lists values, and supposes nothing.
    const auto compares = [](const Term& term) { return term.is_operator("==") || term.is_ordering(); };
    if (!is_denial(tree, first) && compares(first) && compares(second) &&
        tree.part(first, 0).text == tree.part(second, 0).text) {
        return {};
    }
    std::vector<std::string> conditions{negation_of(tree, first)};
    for (std::size_t i = 1; i + 1 < options.size() && is_denial(tree, tree[options[i]]); ++i) {
        conditions.push_back(negation_of(tree, tree[options[i]]));
    }
    return joined(conditions, " and ");
}

// The `return` of `helper(list, function(x) return ... end)`, or null.
const Term* test_given_to(const Tree& tree, const Term& call, std::string_view helper) {
    if (call.form != Form::Call || call.parts.size() != 3 || !tree.part(call, 0).is_global(helper)) {
        return nullptr;
    }
    const Term& test = tree.part(call, 2);
    if (test.form != Form::Function || test.parts.size() != 2 || tree.part(test, 1).parts.size() != 1) {
        return nullptr;
    }
    const Term& statement = tree.part(tree.part(test, 1), 0);
    return statement.form == Form::Return && statement.parts.size() == 1 ? &statement : nullptr;
}

// Of the claim that a term is true, or else that it is false.
std::vector<std::string> premises_in(const Tree& tree, TermId claim, bool truth) {
    std::vector<std::string> premises;
    for (const TermId id : operands_of(tree, claim, truth ? "and" : "or")) {
        const Term& term = tree[id];
        if (term.is_operator("not")) {
            const std::vector<std::string> inner = premises_in(tree, term.parts[0], !truth);
            premises.insert(premises.end(), inner.begin(), inner.end());
        } else if (const Term* test = test_given_to(tree, term, truth ? "all" : "any")) {
            for (const std::string& inner : premises_in(tree, test->parts[0], truth)) {
                premises.push_back(fmt::format("any({}, function({}) return {} end)", tree[term.parts[1]].text,
                                               tree.part(tree.part(term, 2), 0).text, inner));
            }
        } else if (truth && term.is_operator("or")) {
            premises.push_back(premise_of_alternatives(tree, operands_of(tree, id, "or")));
        } else if (!truth && term.is_operator("and")) {
            premises.push_back(as_conjunct(tree.part(term, 0)));
        }
    }
    std::erase(premises, "");
    return premises;
}

}  // namespace

std::vector<std::string> premises_of(std::string_view claim) {
    const std::optional<Tree> tree = parse_expression(claim);
    return tree ? premises_in(*tree, tree->root(), true) : std::vector<std::string>();
}

}  // namespace dust
