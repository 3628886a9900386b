#include "dsl/lua/inference.hpp"

#include <algorithm>
#include <map>

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/names.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// For each term, the verbs that `action` may have if the term is true.
std::vector<Verbs> verbs_if_true(const Tree& tree) {
    std::vector<Verbs> verbs(tree.size(), Verbs().set());
    for (TermId id = 0; id < tree.size(); ++id) {
        const Term& term = tree[id];
        if (term.form == Form::Brackets) {
            verbs[id] = verbs[term.parts[0]];
        } else if (term.is_operator("and")) {
            verbs[id] = verbs[term.parts[0]] & verbs[term.parts[1]];
        } else if (term.is_operator("or")) {
            verbs[id] = verbs[term.parts[0]] | verbs[term.parts[1]];
        } else if (term.is_equality() && tree.field_of(tree.part(term, 0), "action") == "verb" &&
                   tree.part(term, 1).form == Form::String) {
            for (const VerbInfo& verb : kVerbs) {
                verbs[id][index_of(verb.verb)] =
                    same_word(verb.keyword, tree.part(term, 1).word) == (term.word == "==");
            }
        }
    }
    return verbs;
}

// What the defined functions give, as far as that has been worked out.
struct FunctionResults {
    std::map<const Definition*, LuaShape> shapes;
    int depth = 0;
};

class Inference {
public:
    Inference(const Tree& tree, const Site& site, const Ruleset* rules, FunctionResults& results)
        : tree_(tree), rules_(rules), results_(results), known_(tree.size(), {site}) {}

    std::vector<Inferred> run() && {
        narrow_sites();
        for (TermId id = 0; id < tree_.size(); ++id) {
            known_[id].shape = shape_of(tree_[id], known_[id].site);
            follow_counter(tree_[id], known_[id]);
        }
        return std::move(known_);
    }

private:
    void narrow_sites() {
        const std::vector<Verbs> implied = verbs_if_true(tree_);
        for (TermId id = tree_.root() - 1; id >= 0; --id) {
            const Term& parent = tree_[tree_[id].parent];
            const Site& outer = known_[tree_[id].parent].site;
            const Verbs left =
                parent.is_operator("and") && parent.parts[1] == id ? outer.verbs & implied[parent.parts[0]] : Verbs();
            Site& site = known_[id].site;
            site = left.any() && !outer.is_scripted ? site_of_forbid(left, rules_) : outer;
            site.verbs = left.any() ? left : site.verbs;
        }
    }

    void follow_counter(const Term& term, Inferred& known) const {
        if (term.form != Form::Index || rules_ == nullptr) {
            return;
        }
        if (const Inferred& row = known_[term.parts[0]]; row.shape.is(LuaKind::Counters)) {
            known.counter = find_counter(*rules_, tree_.field_of(term));
        } else if (row.counter != nullptr && row.indices < row.counter->per.size()) {
            known.counter = row.counter;
            known.indices = row.indices + 1;
        }
        if (known.counter != nullptr) {
            known.shape = known.indices == known.counter->per.size() ? LuaKind::Number : LuaKind::CounterRow;
        }
    }

    const Definition* defined_as(const Term& term) const {
        return term.is_global() && rules_ != nullptr ? find_definition(*rules_, term.word) : nullptr;
    }

    // Wherever it is called. A call of itself may give anything.
    LuaShape result_of(const Definition& function) const {
        constexpr int kDeepestCalls = 16;
        const auto [result, is_new] = results_.shapes.try_emplace(&function);
        const std::optional<Tree> body = is_new && results_.depth < kDeepestCalls
                                             ? parse_body(function.body.code, function.parameters)
                                             : std::nullopt;
        if (body) {
            ++results_.depth;
            const Site anywhere{.player = {LuaKind::Player, {"neutral", "none"}}};
            const TermId value =
                body->part(body->part((*body)[body->root()], static_cast<int>(function.parameters.size())), 0).parts[0];
            const LuaShape shape = Inference(*body, anywhere, rules_, results_).run()[value].shape;
            // The words of its literals go with its tree.
            result->second = shape.may_be(LuaKind::Word) ? LuaShape() : shape;
            --results_.depth;
        }
        return result->second;
    }

    const LuaShape& part(const Term& term, std::size_t index) const { return known_[term.parts[index]].shape; }

    LuaShape shape_of(const Term& term, const Site& site) const {
        switch (term.form) {
            case Form::Nil: return LuaKind::Nil;
            case Form::True: return LuaKind::True;
            case Form::False: return LuaKind::False;
            case Form::Number: return LuaKind::Number;
            case Form::String: return {LuaKind::Word, {term.word}};
            case Form::Function: return LuaKind::Function;
            case Form::Table: return LuaKind::Table;
            case Form::Brackets: return part(term, 0);
            case Form::Name:
                if (const Definition* defined = defined_as(term)) {
                    return defined->body.code.empty() ? LuaKind::Number : LuaKind::Function;
                }
                return term.is_global() ? global(term.word, site) : local(term.declaration);
            case Form::Unary: return term.word == "not" ? truth_shape() : LuaKind::Number;
            case Form::Binary: return binary(term);
            case Form::Index: return indexed(term, site);
            case Form::Call: {
                if (const Definition* defined = defined_as(tree_.part(term, 0))) {
                    return result_of(*defined);
                }
                const Binding* callee = called_by(term);
                return callee != nullptr && callee->is_function() ? callee->value : LuaShape();
            }
            default: return {};
        }
    }

    const Binding* called_by(const Term& term) const {
        return term.form == Form::Call && tree_.part(term, 0).is_global() ? find_global(tree_.part(term, 0).word)
                                                                          : nullptr;
    }

    static LuaShape global(std::string_view name, const Site& site) {
        const Binding* found = find_global(name);
        if (found == nullptr || found->is_function()) {
            return found == nullptr ? LuaKind::Unknown : LuaKind::Function;
        }
        LuaShape shape = name == "player"                       ? site.player
                         : name == "action" && site.is_scripted ? found->value | LuaKind::Nil
                                                                : found->value;
        if (shape.is(LuaKind::Phase)) {
            std::erase_if(shape.words, [&](std::string_view word) {
                return !site.phases[std::find(kWords<Phase>.begin(), kWords<Phase>.end(), word) -
                                    kWords<Phase>.begin()];
            });
        }
        return shape;
    }

    // What it is given as it is declared, unless it is ever assigned.
    LuaShape local(TermId declaration) const {
        const Term& owner = tree_[tree_[declaration].parent];
        const auto is_declaration = [&](TermId id) { return tree_[id].form == Form::Declaration; };
        const std::size_t count = std::count_if(owner.parts.begin(), owner.parts.end(), is_declaration);
        const std::size_t position =
            std::find(owner.parts.begin(), owner.parts.end(), declaration) - owner.parts.begin();
        if (tree_[declaration].assigned) {
            return {};
        }
        if (owner.form == Form::Local) {
            return count + position < owner.parts.size() ? part(owner, count + position) : LuaShape();
        }
        if (owner.form == Form::ForNumbers) {
            return LuaKind::Number;
        }
        if (owner.form == Form::ForIn) {
            const Term& source = tree_[owner.parts[count]];
            const bool listed = source.form == Form::Call && source.parts.size() == 2 &&
                                tree_.part(source, 0).is_global("ipairs") && owner.parts.size() == count + 2;
            return listed && position == 1 ? item_of(part(source, 1)) : LuaShape();
        }
        const Binding* callee = owner.parent == kNoTerm ? nullptr : called_by(tree_[owner.parent]);
        if (callee != nullptr && callee->name == "joined" && position == 0) {
            return LuaKind::Area;
        }
        const bool gets_items = callee != nullptr && callee->walks_a_list() && position == 0;
        return gets_items ? item_of(part(tree_[owner.parent], 1)) : LuaShape();
    }

    LuaShape binary(const Term& term) const {
        const LuaShape& left = part(term, 0);
        if (term.word == "and") {
            LuaShape falsy;
            falsy.kinds = left.kinds & (LuaShape() | LuaKind::Nil | LuaKind::False).kinds;
            return falsy | part(term, 1);
        }
        if (term.word == "or") {
            return left.without(LuaKind::Nil).without(LuaKind::False) | part(term, 1);
        }
        return term.is_equality() || term.is_ordering() ? truth_shape()
               : term.word == ".."                      ? LuaKind::Unknown
                                                        : LuaKind::Number;
    }

    LuaShape indexed(const Term& term, const Site& site) const {
        const LuaShape record = part(term, 0).without(LuaKind::Nil).without(LuaKind::False);
        if (record.is(LuaKind::Units)) {
            return LuaKind::Number;
        }
        if (record.is(LuaKind::Sent)) {
            return LuaKind::Units;
        }
        if (!item_of(record).is(LuaKind::Unknown)) {
            return item_of(record) | LuaKind::Nil;
        }
        const FieldShapes fields = !record.is(LuaKind::Action) ? record_fields(record)
                                   : site.verbs.any()          ? action_fields(site.verbs, site.actions)
                                                               : every_action_field(rules_);
        const LuaShape* found = find_field(fields, tree_.field_of(term));
        LuaShape shape = found != nullptr ? *found : LuaShape();
        if (record.is(LuaKind::Battle) && shape.is(LuaKind::AttackKind) && site.before_rolls) {
            shape.words.clear();
            for (std::size_t kind = 0; kind < kWords<AttackKind>.size(); ++kind) {
                if (sides_alternate(static_cast<AttackKind>(kind))) {
                    shape.words.push_back(kWords<AttackKind>[kind]);
                }
            }
        }
        return shape;
    }

    const Tree& tree_;
    const Ruleset* rules_;
    FunctionResults& results_;
    std::vector<Inferred> known_;
};

}  // namespace

std::vector<Inferred> infer(const Tree& tree, const Site& site, const Ruleset* rules) {
    FunctionResults results;
    return Inference(tree, site, rules, results).run();
}

}  // namespace dust
