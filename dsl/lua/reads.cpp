#include "dsl/lua/reads.hpp"

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/tree.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Whether this use of a record can lead to the field. Only a test of the record, or another field by name, cannot.
bool may_lead_to(const Tree& tree, TermId use, std::string_view field) {
    while (use != tree.root() && tree[tree[use].parent].form == Form::Brackets) {
        use = tree[use].parent;
    }
    if (use == tree.root()) {
        return true;
    }
    const Term& user = tree[tree[use].parent];
    const bool first = user.parts[0] == use;
    if (first && !tree.field_of(user).empty()) {
        return same_word(tree.field_of(user), field);
    }
    const bool against_nil = user.is_equality() && tree.part(user, first ? 1 : 0).form == Form::Nil;
    return !against_nil && !user.is_operator("not") && !(first && user.is_operator("and"));
}

}  // namespace

bool may_read(const Expression& expression, std::string_view variable, std::string_view field) {
    const std::optional<Tree> tree = parse_expression(expression.code);
    for (TermId id = 0; tree && id < tree->size(); ++id) {
        const Term& term = (*tree)[id];
        if (term.is_global() &&
            (find_global(term.word) == nullptr || (term.word == variable && may_lead_to(*tree, id, field)))) {
            return true;
        }
    }
    return !tree;
}

}  // namespace dust
