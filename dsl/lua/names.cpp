#include "dsl/lua/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "dsl/lua/bindings.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::vector<std::string_view> counter_names(const Ruleset& rules) {
    std::vector<std::string_view> names;
    for (const Counter& counter : rules.counters) {
        names.emplace_back(counter.name);
    }
    return names;
}

class NameCheck {
public:
    NameCheck(const Ruleset& rules, const Expression& expression, const Tree& tree)
        : rules_(rules), expression_(expression), tree_(tree), belonging_(belonging_of(rules, expression)) {
        // A name that is declared or assigned somewhere else is let by until it is read, since saved files may have
        // one. None of those has a `do` or a definition.
        for (const Term& term : tree.terms) {
            if ((term.form == Form::Declaration || term.assigned) && !belonging_.is_script &&
                belonging_.definition == nullptr) {
                own_.insert(term.word);
            }
        }
    }

    void run() const {
        for (TermId id = 0; id < tree_.size(); ++id) {
            if (tree_[id].is_global() && !own_.contains(tree_[id].word)) {
                check_variable(tree_[id]);
                if (tree_[id].word == "counter") {
                    check_counter(id);
                }
            }
        }
    }

private:
    [[noreturn]] void fail(const Message& reason) const { fail_at(expression_, in_the_expression(reason)); }
    // Another ruleset may have it.
    [[noreturn]] void fail_undeclared(const Message& reason, bool slip) const {
        throw Undeclared(*expression_.origin->source, expression_.origin->place, in_the_expression(reason), slip);
    }

    void check_variable(const Term& term) const {
        const Binding* binding = find_global(term.word);
        const bool known = binding != nullptr || find_definition(rules_, term.word) != nullptr;
        if (term.assigned) {
            fail(with_hint(msg("lua.assigns-global", {{"name", term.word}}), cure_for_assigning(term.word, known)));
        }
        if (binding != nullptr && binding->role == Binding::Role::Effect && !belonging_.is_script) {
            fail(msg("lua.effect-outside-do", {{"name", term.word}}));
        }
        if (known) {
            return;
        }
        const std::vector<std::string_view> names = global_names(rules_);
        const bool slip = nearest_word(term.word, names).close;
        const Message cure = find_counter(rules_, term.word) != nullptr ? write_as_counter(term.word)
                             : slip                                     ? Message()
                                                                        : msg("hint.name-in-quotes");
        fail_undeclared(unknown_word(msg("noun.variable"), term.word, names, cure), slip);
    }

    static Message write_as_counter(std::string_view name) { return msg("hint.write-counter", {{"name", name}}); }

    Message cure_for_assigning(std::string_view name, bool known) const {
        if (find_counter(rules_, name) != nullptr) {
            return write_as_counter(name);
        }
        if (name == "points" || name == "moves_left" || name == "attacks_left" || name == "vp") {
            return msg("hint.use-effect", {{"what", name.substr(0, name.find('_'))}});
        }
        return known ? msg("hint.only-counters") : msg("hint.local-or-counter", {{"name", name}});
    }

    void check_counter(TermId variable) const {
        TermId whole = variable;
        int indices = -1;
        std::string_view name;
        for (; whole != tree_.root() && tree_[tree_[whole].parent].form == Form::Index &&
               tree_[tree_[whole].parent].parts[0] == whole;
             ++indices) {
            whole = tree_[whole].parent;
            name = indices < 0 ? tree_.field_of(tree_[whole]) : name;
        }
        const Counter* counter = find_counter(rules_, name);
        if (!name.empty() && counter == nullptr) {
            fail_undeclared(unknown_counter(rules_, name), is_slip(name, counter_names(rules_)));
        }
        if (tree_[whole].assigned && !belonging_.is_script) {
            fail(msg("lua.effect-outside-do", {{"name", shortened(tree_[whole].text, 60)}}));
        }
        if (counter != nullptr &&
            (indices > std::ssize(counter->per) || (indices < std::ssize(counter->per) && tree_[whole].assigned))) {
            fail(wrong_indices(*counter));
        }
    }

    const Ruleset& rules_;
    const Expression& expression_;
    const Tree& tree_;
    Belonging belonging_;
    std::set<std::string_view> own_;
};

}  // namespace

Belonging belonging_of(const Ruleset& rules, const Expression& expression) {
    const auto is = [&](const Expression& other) { return other.origin && other.origin == expression.origin; };
    for (const HouseRule& rule : rules.house) {
        if (is(rule.expression) || is(rule.action.due) || is(rule.script)) {
            return {.rule = &rule, .is_script = is(rule.script)};
        }
    }
    for (const Definition& definition : rules.definitions) {
        if (is(definition.body)) {
            return {.definition = &definition};
        }
    }
    return {};
}

std::optional<Tree> tree_of(const Ruleset& rules, const Expression& expression) {
    const Belonging belonging = belonging_of(rules, expression);
    return belonging.is_script               ? parse_statements(expression.code)
           : belonging.definition != nullptr ? parse_body(expression.code, belonging.definition->parameters)
                                             : parse_expression(expression.code);
}

const Definition* find_definition(const Ruleset& rules, std::string_view name) {
    const auto found = std::find_if(rules.definitions.begin(), rules.definitions.end(),
                                    [&](const Definition& one) { return one.name == name; });
    return found == rules.definitions.end() ? nullptr : &*found;
}

const Counter* find_counter(const Ruleset& rules, std::string_view name) {
    const auto found = std::find_if(rules.counters.begin(), rules.counters.end(),
                                    [&](const Counter& one) { return same_word(one.name, name); });
    return found == rules.counters.end() ? nullptr : &*found;
}

std::vector<const Definition*> functions_reached(const Ruleset& rules, const Expression& expression) {
    std::vector<const Definition*> reached;
    for (std::size_t done = 0; !rules.definitions.empty() && done <= reached.size(); ++done) {
        const Tree tree = tree_of(rules, done == 0 ? expression : reached[done - 1]->body).value_or(Tree());
        for (const Term& term : tree.terms) {
            const Definition* named = term.is_global() ? find_definition(rules, term.word) : nullptr;
            if (named != nullptr && !named->body.code.empty() &&
                std::find(reached.begin(), reached.end(), named) == reached.end()) {
                reached.push_back(named);
            }
        }
    }
    return reached;
}

void check_names(const Ruleset& rules, const Expression& expression) {
    if (const std::optional<Tree> tree = tree_of(rules, expression)) {
        NameCheck(rules, expression, *tree).run();
    } else if (parse_expression(expression.code) && belonging_of(rules, expression).definition != nullptr) {
        fail_at(expression, in_the_expression(msg("lua.unexpected", {{"token", "'...'"}})));
    }
}

Message unknown_counter(const Ruleset& rules, std::string_view name) {
    const std::vector<std::string_view> names = counter_names(rules);
    const Message cure = msg("hint.declare-counter");
    return unknown_word(msg("noun.counter"), name, names, nearest_word(name, names).close ? Message() : cure);
}

Message wrong_indices(const Counter& counter) {
    std::string form = "counter." + counter.name;
    for (const CounterIndex index : counter.per) {
        form += fmt::format("[{}]", word(index));
    }
    return msg("lua.counter-form", {{"name", counter.name}, {"form", form}});
}

}  // namespace dust
