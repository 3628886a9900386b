#include "dsl/lua/lint.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/lua/constants.hpp"
#include "dsl/lua/folding.hpp"
#include "dsl/lua/inference.hpp"
#include "dsl/lua/literals.hpp"
#include "dsl/lua/names.hpp"
#include "dsl/lua/uses.hpp"
#include "dsl/source/problems.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string excerpt(const Term& term) {
    return shortened(term.text, 60);
}

class Linter {
public:
    Linter(const Tree& tree, const Site& site, const Ruleset& rules, const Game* game)
        : tree_(tree),
          known_(infer(tree, site, &rules)),
          rules_(rules),
          game_(game),
          found_(wrong_uses(tree, known_, &rules, game)) {}

    std::vector<Lint> run() && {
        for (TermId id = 0; id < tree_.size(); ++id) {
            const Term& term = tree_[id];
            const Site& site = known_[id].site;
            if (term.is_global()) {
                report(term, judge_constant(id, term.word, ""));
            } else if (!tree_.field_of(term).empty() && tree_.part(term, 0).is_global()) {
                report(term, judge_constant(id, tree_.part(term, 0).word, tree_.field_of(term)));
            } else if (term.is_equality()) {
                report(term, judge_equality(term, site));
            } else if (term.is_ordering()) {
                report(term, judge_ordering(term));
            }
            if (is_tested(id)) {
                report(term, judge_test(id));
            }
        }
        return std::move(found_);
    }

private:
    // One side of a comparison.
    struct Operand {
        const Term& term;
        const LuaShape& shape;
    };

    Operand operand(TermId id) const { return {tree_[tree_.without_brackets(id)], known_[id].shape}; }

    void report(const Term& term, const Message& message) {
        if (!message.empty()) {
            found_.push_back({term.text, message});
        }
    }

    Message judge_constant(TermId id, std::string_view variable, std::string_view field) const {
        const Site& site = known_[id].site;
        const Constant constant = constant_at(site, &rules_, variable, field);
        if (constant.value.empty()) {
            return {};
        }
        if (const TermId user = tree_[id].parent;
            site.is_scripted && user != kNoTerm && tree_[user].is_operator("==")) {
            const Term& other = tree_.part(tree_[user], tree_[user].parts[0] == id ? 1 : 0);
            if (constant.value ==
                (other.form == Form::String ? fmt::format("\"{}\"", other.word) : std::string(other.text))) {
                return {};
            }
        }
        const std::string name = field.empty() ? std::string(variable) : fmt::format("{}.{}", variable, field);
        return with_hint(msg("lint.constant", {{"name", name}, {"value", constant.value}}), constant.cure);
    }

    // Making sure that `battle`, a field of `action` or one's own variable is there does no harm.
    bool is_worth_a_guard(const Operand& value) const {
        return value.shape.may_be(LuaKind::Battle) || value.shape.may_be(LuaKind::Action) ||
               value.term.declaration != kNoTerm || !tree_.field_of(value.term, "action").empty();
    }

    // The left of an `or` is not counted, since `x or 0` is a harmless habit.
    bool is_tested(TermId id) const {
        if (id == tree_.root() || tree_[id].form == Form::Block) {
            return false;
        }
        const Term& parent = tree_[tree_[id].parent];
        return parent.is_operator("not") || (parent.is_operator("and") && parent.parts[0] == id) ||
               parent.form == Form::If;
    }

    Message judge_test(TermId id) const {
        const Operand value = operand(id);
        const LuaShape& shape = value.shape;
        const Term& parent = tree_[tree_[id].parent];
        const bool compared = parent.is_operator("not") && parent.parent != kNoTerm &&
                              (tree_[parent.parent].is_equality() || tree_[parent.parent].is_ordering());
        if (shape.may_be(LuaKind::Unknown) || shape.may_be(LuaKind::Nil) || shape.may_be(LuaKind::False) ||
            shape.is(LuaKind::True) || is_worth_a_guard(value) || compared) {
            return {};
        }
        const Message cure = value.term.is_operator("or")                                   ? msg("lint.compare-each")
                             : shape.is(LuaKind::Function) || shape.is(LuaKind::CounterRow) ? cure_for(value, value)
                                                                                            : msg("lint.compare-it");
        return with_hint(msg("lint.never-false", {{"value", excerpt(value.term)}}), cure);
    }

    Message judge_ordering(const Term& term) const {
        const Operand left = operand(term.parts[0]);
        const Operand right = operand(term.parts[1]);
        const auto is_no_number = [&](const Operand& side) {
            return !may_be_equal(side.shape, LuaKind::Number, nullptr);
        };
        const bool clash = (left.shape.is(LuaKind::Number) && is_no_number(right)) ||
                           (right.shape.is(LuaKind::Number) && is_no_number(left));
        return clash ? mismatch(left, right) : Message();
    }

    Message judge_equality(const Term& term, const Site& site) const {
        const bool turned = tree_.part(term, 0).form == Form::String || tree_.part(term, 0).form == Form::Nil;
        const Operand value = operand(term.parts[turned ? 1 : 0]);
        const Operand other = operand(term.parts[turned ? 0 : 1]);
        if ((other.term.form == Form::Nil && is_worth_a_guard(value)) || is_stray(other.term)) {
            return {};
        }
        if (const std::string_view own =
                other.term.form == Form::String && game_ != nullptr ? name_over_keyword(*game_, other.term.word) : "";
            !own.empty() && value.shape.may_say(own) && !value.shape.is(LuaKind::Word)) {
            return msg("lint.name-or-keyword", {{"word", excerpt(other.term)}, {"name", in_quotes(own)}});
        }
        if (!may_be_equal(value.shape, other.shape, game_)) {
            return other.term.form == Form::String ? wrong_word(value, other) : mismatch(value, other);
        }
        // Each list is made anew, and Lua compares only their addresses.
        const bool collections =
            value.shape.kinds == other.shape.kinds &&
            (value.shape.is(LuaKind::Players) || value.shape.is(LuaKind::Cards) ||
             value.shape.is(LuaKind::CounterRow) || value.shape.is(LuaKind::Areas) || value.shape.is(LuaKind::Units));
        const auto is_plain = [](const Term& one) {
            return one.is_global() || one.form == Form::Call || one.form == Form::Index;
        };
        if (collections && is_plain(value.term) && is_plain(other.term) && value.term.text != other.term.text) {
            return with_hint(msg("lint.never-same", {{"one", excerpt(value.term)}, {"other", excerpt(other.term)}}),
                             cure_for(value, other));
        }
        const bool of_turn = (value.term.is_global("player") && other.term.is_global("turn")) ||
                             (value.term.is_global("turn") && other.term.is_global("player"));
        // Saying again which verb a rule is for does no harm.
        const bool restates =
            (value.shape.is(LuaKind::Verb) || site.is_scripted || tree_.field_of(value.term, "action") == "name") &&
            term.word == "==";
        const bool sole_word = value.shape.is_keyword() && value.shape.words.size() == 1 &&
                               other.term.form == Form::String && value.term.form != Form::String &&
                               value.term.declaration == kNoTerm;
        if (((of_turn && site.player_has_turn) || (sole_word && !value.term.is_global("player"))) && !restates) {
            return msg("lint.always-equal", {{"one", excerpt(value.term)}, {"other", excerpt(other.term)}});
        }
        return {};
    }

    // A string that names nothing has its own complaint. An empty group stands for an area that a saved map lacks.
    bool is_stray(const Term& term) const {
        const Group* group = group_named(term);
        return term.form == Form::String &&
               (!is_declared(game_, term.word) || (group != nullptr && group->areas.empty()));
    }

    const Group* group_named(const Term& term) const {
        if (game_ == nullptr || term.form != Form::String) {
            return nullptr;
        }
        const std::vector<Group>& groups = game_->map().groups;
        const auto found = std::find_if(groups.begin(), groups.end(),
                                        [&](const Group& group) { return same_word(group.name, term.word); });
        return found == groups.end() ? nullptr : &*found;
    }

    Message wrong_word(const Operand& value, const Operand& word) const {
        const LuaShape there = value.shape.without(LuaKind::Nil);
        std::vector<Message> choices{there.is_keyword() ? Message() : in_words(there)};
        for (const std::string_view choice : there.words) {
            choices.push_back(verbatim(fmt::format("\"{}\"", choice)));
        }
        return with_hint(
            msg("lint.never-word",
                {{"value", excerpt(value.term)}, {"word", excerpt(word.term)}, {"choices", or_list(choices)}}),
            cure_for(value, word));
    }

    Message mismatch(const Operand& one, const Operand& other) const {
        Message cure = cure_for(one, other);
        cure = cure.empty() ? cure_for(other, one) : cure;
        return with_hint(msg("lint.mismatch", {{"one", excerpt(one.term)},
                                               {"kind", in_words(one.shape)},
                                               {"other", excerpt(other.term)},
                                               {"other_kind", in_words(other.shape)}}),
                         cure.empty() ? msg("lint.same-kind") : cure);
    }

    Message cure_for(const Operand& value, const Operand& other) const {
        const LuaShape shape = value.shape.without(LuaKind::Nil);
        const std::string text = excerpt(value.term);
        if (value.term.is_operator("not")) {
            return msg("lint.not-first");
        }
        if (shape.is(LuaKind::Function)) {
            return msg("lint.call-it", {{"name", text}});
        }
        if (const Counter* counter = known_[&value.term - tree_.terms.data()].counter;
            counter != nullptr && shape.is(LuaKind::CounterRow)) {
            return wrong_indices(*counter);
        }
        if (!item_of(shape).is(LuaKind::Unknown)) {
            return msg("lint.use-items", {{"name", text}});
        }
        if (shape.is(LuaKind::Units) || shape.is(LuaKind::Card)) {
            return msg("lint.use-field", {{"name", text}, {"field", shape.is(LuaKind::Card) ? "combat" : "tank"}});
        }
        if (other.shape.is(LuaKind::Nil) && shape.may_say("none")) {
            return msg("lint.use-none");
        }
        if (!shape.is(LuaKind::Area)) {
            return {};
        }
        const bool player =
            game_ != nullptr && may_be_equal(other.shape, {LuaKind::Player, {"neutral", "none"}}, game_);
        const std::string call =
            group_named(other.term) != nullptr ? fmt::format("in_group({}, {})", text, other.term.text)
            : other.shape.may_say("sea") || other.shape.may_say("land") ? fmt::format("is_sea({})", text)
            : player                                                    ? fmt::format("owner({})", text)
                                                                        : "";
        return call.empty() ? Message() : msg("lint.use-call", {{"call", call}});
    }

    const Tree& tree_;
    std::vector<Inferred> known_;
    const Ruleset& rules_;
    const Game* game_;
    std::vector<Lint> found_;
};

}  // namespace

std::vector<Lint> lint(const Expression& expression, const Site& site, const Ruleset& rules, const Game* game) {
    const std::optional<Tree> tree = tree_of(rules, expression);
    return tree ? Linter(*tree, site, rules, game).run() : std::vector<Lint>();
}

void warn_of_lint(const Expression& expression, const Site& site, const Ruleset& rules, const Game* game) {
    if (!expression.origin || !expression.origin->source->warnings) {
        return;
    }
    std::vector<Lint> found = lint(expression, site, rules, game);
    if (const std::string_view comment = folded_comment(expression); !comment.empty()) {
        found.push_back({comment, folded_comment_in_words()});
    }
    for (const Lint& one : found) {
        warn(*expression.origin->source, place_of_part(expression, one.part), one.message);
    }
}

Expression strict_expression(const std::string& flag, const std::string& code, const Site& site, const Game& game) {
    Expression expression = expression_from(flag, code);
    check_names(game.rules(), expression);
    resolve_strings(game, expression);
    std::vector<Lint> found = lint(expression, site, game.rules(), &game);
    if (const std::string_view comment = comment_with_code(expression.code); !comment.empty()) {
        found.push_back({comment, msg("lint.comment-hides")});
    }
    read_each(found, [&](const Lint& one) {
        throw InputError(*expression.origin->source, place_of_part(expression, one.part), one.message);
    });
    return expression;
}

}  // namespace dust
