#include "dsl/lua/uses.hpp"

#include <algorithm>

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/constants.hpp"
#include "dsl/lua/literals.hpp"
#include "dsl/lua/names.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

LuaShape shape_wanted(LuaParameter parameter) {
    switch (parameter) {
        case LuaParameter::Area: return LuaKind::Area;
        case LuaParameter::Player: return {LuaKind::Player, {"neutral", "none"}};
        case LuaParameter::Unit: return LuaKind::Unit;
        case LuaParameter::Holding: return keyword_shape("", kHeldWords);
        case LuaParameter::Supremacy: return keyword_shape<Supremacy>();
        case LuaParameter::Card: return LuaKind::Card;
        case LuaParameter::Test: return LuaKind::Function;
        case LuaParameter::Number: return LuaKind::Number;
        default: return {};
    }
}

class UseCheck {
public:
    UseCheck(const Tree& tree, const std::vector<Inferred>& known, const Ruleset* rules, const Game* game)
        : tree_(tree), known_(known), rules_(rules), game_(game) {}

    std::vector<Lint> run() && {
        for (TermId id = 0; id < tree_.size(); ++id) {
            const Term& term = tree_[id];
            if (term.form == Form::Call && tree_.part(term, 0).is_global()) {
                check_call(term, known_[id].site);
            } else if (term.form == Form::Index) {
                check_index(term, known_[id]);
            } else if (term.form == Form::Assignment) {
                check_assignment(term);
            }
        }
        return std::move(found_);
    }

private:
    void report(const Term& term, const Message& message) {
        if (!message.empty()) {
            found_.push_back({term.text, message});
        }
    }

    // A string that names nothing has its own complaint.
    void require_kind(TermId id, const LuaShape& wanted) {
        const Term& term = tree_[tree_.without_brackets(id)];
        const LuaShape shape = term.form == Form::Key ? LuaShape(LuaKind::Word, {term.word}) : known_[id].shape;
        if (may_be_equal(shape, wanted, game_) || (term.form == Form::String && !is_declared(game_, term.word))) {
            return;
        }
        const LuaShape there = wanted.without(LuaKind::Nil);
        std::vector<Message> words;
        for (const std::string_view word : there.words) {
            words.push_back(verbatim('"' + std::string(word) + '"'));
        }
        report(term, msg("lint.wrong-kind", {{"value", shortened(term.text, 60)},
                                             {"wanted", there.is_keyword() ? or_list(words) : in_words(there)}}));
    }

    void require_count(const Term& call, std::size_t least, std::size_t most) {
        const std::size_t given = call.parts.size() - 1;
        const Term& last = tree_[call.parts.back()];
        const bool may_be_several =
            last.form == Form::Dots || last.form == Form::MethodCall ||
            (last.form == Form::Call && known_[call.parts.back()].shape.may_be(LuaKind::Unknown));
        if (given > most || (given < least && !may_be_several)) {
            report(call, msg("lint.argument-count", {{"function", tree_.part(call, 0).word},
                                                     {"count", static_cast<int>(given > most ? most : least)},
                                                     {"given", static_cast<int>(given)}}));
        }
    }

    void check_call(const Term& call, const Site& site) {
        const std::string& name = tree_.part(call, 0).word;
        const Binding* binding = find_global(name);
        const Definition* defined = rules_ != nullptr ? find_definition(*rules_, name) : nullptr;
        if (name == "ipairs" || (binding == nullptr && defined == nullptr)) {
            return;
        }
        if (!known_[call.parts[0]].shape.is(LuaKind::Function)) {
            report(call, msg("lint.not-a-function", {{"name", name}}));
            return;
        }
        const bool is_effect = binding != nullptr && binding->role == Binding::Role::Effect;
        if (const Message why = is_effect ? why_misplaced(site, name) : Message(); !why.empty()) {
            report(call, msg("lua.mistake", {{"name", name}, {"reason", why}}));
        } else if (!is_effect && call.parent != kNoTerm && tree_[call.parent].form == Form::Block &&
                   (binding == nullptr || (!binding->walks_a_list() && name != "joined"))) {
            report(call, msg("lint.only-reads", {{"name", name}}));
        }
        if (binding == nullptr) {
            require_count(call, defined->parameters.size(), defined->parameters.size());
            return;
        }
        const std::size_t required = binding->parameters.size() - binding->optional;
        require_count(call, required, binding->parameters.size());
        for (std::size_t i = 0; i < binding->parameters.size() && i + 1 < call.parts.size(); ++i) {
            const LuaShape wanted = shape_wanted(binding->parameters[i]);
            require_kind(call.parts[i + 1], i < required ? wanted : wanted | LuaKind::Nil);
        }
    }

    void check_index(const Term& term, const Inferred& known) {
        const LuaShape record = known_[term.parts[0]].shape.without(LuaKind::Nil).without(LuaKind::False);
        if (known.counter != nullptr && known.indices > 0) {
            const CounterIndex index = known.counter->per[known.indices - 1];
            require_kind(term.parts[1], shape_wanted(index == CounterIndex::Player ? LuaParameter::Player
                                                     : index == CounterIndex::Area ? LuaParameter::Area
                                                                                   : LuaParameter::Unit));
        } else if (record.is(LuaKind::Sent)) {
            require_kind(term.parts[1], LuaKind::Area);
        } else if (tree_.part(term, 1).form == Form::Key) {
            report(term, judge_field(term, record));
        } else if (record.is(LuaKind::Units)) {
            require_kind(term.parts[1], LuaKind::Unit);
        }
    }

    Message judge_field(const Term& term, const LuaShape& record) const {
        if (!item_of(record).is(LuaKind::Unknown)) {
            return msg("lua.list-has-no-fields");
        }
        FieldShapes fields = record.is(LuaKind::Action) ? every_action_field(rules_) : record_fields(record);
        for (UnitId unit = 0; record.is(LuaKind::Units) && game_ != nullptr && unit < game_->unit_count(); ++unit) {
            fields.push_back({game_->unit(unit).name, LuaKind::Number});
        }
        if (fields.empty() || find_field(fields, tree_.field_of(term)) != nullptr) {
            return {};
        }
        std::vector<std::string_view> names(fields.size());
        std::transform(fields.begin(), fields.end(), names.begin(), [](const FieldShape& field) { return field.name; });
        return unknown_word(record.is(LuaKind::Units) ? msg("noun.unit") : msg("noun.field"), tree_.field_of(term),
                            names);
    }

    void check_assignment(const Term& assignment) {
        const std::vector<TermId>& targets = tree_[assignment.parts[0]].parts;
        for (std::size_t i = 0; i < targets.size() && i + 1 < assignment.parts.size(); ++i) {
            if (known_[targets[i]].counter != nullptr) {
                require_kind(assignment.parts[i + 1], LuaKind::Number);
            }
        }
    }

    const Tree& tree_;
    const std::vector<Inferred>& known_;
    const Ruleset* rules_;
    const Game* game_;
    std::vector<Lint> found_;
};

}  // namespace

std::vector<Lint> wrong_uses(const Tree& tree, const std::vector<Inferred>& known, const Ruleset* rules,
                             const Game* game) {
    return UseCheck(tree, known, rules, game).run();
}

}  // namespace dust
