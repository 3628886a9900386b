#include "dsl/lua/reads.hpp"

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/names.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// What is done with a record.
struct RecordUse {
    bool only_tested = false;  // for being there
    std::string_view field{};  // empty if it may be any
    TermId value = kNoTerm;    // of that field

    bool may_take(std::string_view name) const { return !only_tested && (field.empty() || same_word(field, name)); }
};

RecordUse use_of_record(const Tree& tree, TermId record) {
    for (; record != tree.root(); record = tree[record].parent) {
        const Term& user = tree[tree[record].parent];
        const bool first = user.parts[0] == record;
        if (first && !tree.field_of(user).empty()) {
            return {false, tree.field_of(user), tree[record].parent};
        }
        const bool against_nil = user.is_equality() && tree.part(user, first ? 1 : 0).form == Form::Nil;
        if (against_nil || user.form == Form::If || user.is_operator("not") || (first && user.is_operator("and"))) {
            return {.only_tested = true};
        }
        // These hand it on as their own value.
        if (user.form != Form::Brackets && !user.is_operator("and") && !user.is_operator("or")) {
            break;
        }
    }
    return {};
}

Reads reads_of_action(const Ruleset& rules, const RecordUse& action, const RecordUse& units) {
    const bool outline =
        !action.field.empty() && (action.may_take("verb") || action.may_take("kind") || action.may_take("from"));
    Reads reads{.details = !action.only_tested && !outline,
                .count = action.may_take("count"),
                .origins = action.may_take("origins") || action.may_take("sent"),
                .casualties = action.may_take("kill") || action.may_take("attacker") || action.may_take("defender")};
    for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
        reads.unit_types[unit] =
            action.may_take("sent") || (action.may_take("units") && units.may_take(rules.units[unit].name));
    }
    return reads;
}

Reads own_reads(const Ruleset& rules, const Expression& expression) {
    Reads everything = reads_of_action(rules, {}, {});
    everything.misses = true;
    const std::optional<Tree> tree = tree_of(rules, expression);
    if (!tree) {
        return everything;
    }
    Reads reads;
    for (TermId id = 0; id < tree->size(); ++id) {
        const Term& term = (*tree)[id];
        if (term.is_global("battle")) {
            reads.misses = reads.misses || use_of_record(*tree, id).may_take("misses");
        } else if (term.is_global("action")) {
            const RecordUse action = use_of_record(*tree, id);
            reads |=
                reads_of_action(rules, action, action.field.empty() ? RecordUse() : use_of_record(*tree, action.value));
        } else if (term.is_global("lost")) {
            reads.details = reads.casualties = true;
        } else if (term.is_global() && find_global(term.word) == nullptr &&
                   find_definition(rules, term.word) == nullptr) {
            return everything;
        }
    }
    return reads;
}

}  // namespace

Reads reads_of(const Ruleset& rules, const Expression& expression) {
    if (expression.code.empty()) {
        return {};
    }
    Reads reads = own_reads(rules, expression);
    for (const Definition* function : functions_reached(rules, expression)) {
        reads |= own_reads(rules, function->body);
    }
    return reads;
}

// An effect can be reached only by its name, and no defined function has that in it.
std::set<std::string_view> effects_of(const Expression& script) {
    std::set<std::string_view> effects;
    const Tree tree = parse_statements(script.code).value_or(Tree());
    for (const Term& term : tree.terms) {
        const Binding* binding = term.is_global() ? find_global(term.word) : nullptr;
        if (binding != nullptr && binding->role == Binding::Role::Effect) {
            effects.insert(binding->name);
        } else if (term.assigned && term.form == Form::Index) {
            effects.insert("counter");  // a local variable may stand for one
        }
    }
    return effects;
}

}  // namespace dust
