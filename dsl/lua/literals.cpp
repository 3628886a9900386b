#include "dsl/lua/literals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/call.hpp"
#include "dsl/lua/inference.hpp"
#include "dsl/lua/names.hpp"
#include "dsl/lua/tokens.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Players come first, then keywords, so that a name that is also an area's compares equal to them.
std::vector<std::string_view> declared_words(const Game* game) {
    std::vector<std::string_view> words{"neutral"};
    const auto add = [&](const auto& list) { words.insert(words.end(), list.begin(), list.end()); };
    for (PlayerId player = 0; game != nullptr && player < game->player_count(); ++player) {
        words.push_back(game->player_name(player));
    }
    add(kWords<Phase>);
    add(kWords<Outcome>);
    add(kWords<AttackKind>);
    if (game != nullptr) {
        for (const Area& area : game->map().areas) {
            words.emplace_back(area.name);
        }
        for (const UnitType& unit : game->rules().units) {
            words.emplace_back(unit.name);
        }
        for (const Group& group : game->map().groups) {
            words.emplace_back(group.name);
        }
    }
    add(kHeldWords);
    add(kWords<Side>);
    if (game != nullptr) {
        for (const HouseRule& rule : game->rules().house) {
            words.insert(words.end(), rule.role == HouseRole::Action ? 1 : 0, rule.action.name);
            for (const Take& take : rule.action.takes) {
                words.emplace_back(take.name);
            }
        }
        for (const Ability& ability : game->rules().abilities) {
            words.emplace_back(ability.name);
        }
        for (const Counter& counter : game->rules().counters) {
            words.emplace_back(counter.name);
        }
    }
    add(kWords<MoveKind>);
    add(kWords<Verb>);
    add(kWords<Ending>);
    add(action_field_names());
    for (const LuaKind record : {LuaKind::Battle, LuaKind::Card, LuaKind::UnitInfo}) {
        for (const FieldShape& field : record_fields(record)) {
            if (std::find(words.begin(), words.end(), field.name) == words.end()) {
                words.push_back(field.name);
            }
        }
    }
    return words;
}

std::optional<std::string_view> find_word(const std::vector<std::string_view>& words, std::string_view text) {
    auto found = std::find(words.begin(), words.end(), text);
    if (found == words.end()) {
        found = std::find_if(words.begin(), words.end(), [&](std::string_view word) { return same_word(word, text); });
    }
    return found == words.end() ? std::nullopt : std::optional(*found);
}

// Keywords that came after the first release. A file's own name for something wins over them, in any letter case.
constexpr auto kLaterWords = word_list("use", "bombard", "both", "name", "sent", "to_roll", "ability", "terrain",
                                       "cost", "dice", "initiative", "supply");

std::optional<std::string_view> own_name(const Game& game, std::string_view text) {
    std::vector<std::string_view> names;
    names.reserve(game.player_count() + game.area_count() + game.unit_count());
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        names.push_back(game.player_name(player));
    }
    for (const Area& area : game.map().areas) {
        names.emplace_back(area.name);
    }
    for (const UnitType& unit : game.rules().units) {
        names.emplace_back(unit.name);
    }
    for (const Group& group : game.map().groups) {
        names.emplace_back(group.name);
    }
    return find_word(names, text);
}

// Whatever else has that name, such as an action or a keyword.
bool is_a_lacking_group(const Game& game, const Tree& tree, TermId literal) {
    if (literal == tree.root()) {
        return false;
    }
    const Term& call = tree[tree[literal].parent];
    return call.form == Form::Call && call.parts.size() == 3 && call.parts[2] == literal &&
           (tree.part(call, 0).is_global("in_group") || tree.part(call, 0).is_global("holds_group")) &&
           !own_name(game, tree[literal].word);
}

// A shared ruleset may name an area that this map lacks, but not against one of our own names for something else.
bool could_be_an_area(const Tree& tree, std::vector<Inferred>& known, TermId literal) {
    if (literal == tree.root() || !tree[tree[literal].parent].is_equality()) {
        return true;
    }
    if (known.empty()) {
        known = infer(tree, {}, nullptr);
    }
    const std::vector<TermId>& sides = tree[tree[literal].parent].parts;
    const TermId other = sides[sides[0] == literal ? 1 : 0];
    const Term& term = tree[other];
    if (known[other].shape.without(LuaKind::Nil).is(LuaKind::Ability) || tree.field_of(term, "action") == "name") {
        return false;
    }
    const bool ours =
        term.is_global() || ((term.form == Form::Call || term.form == Form::Index) && tree[term.parts[0]].is_global() &&
                             tree.part(term, term.form == Form::Index ? 1 : 0).form != Form::String);
    const LuaShape shape = known[other].shape.without(LuaKind::Nil);
    return !ours ||
           !(shape.is_keyword() || shape.is(LuaKind::Player) || shape.is(LuaKind::Players) || shape.is(LuaKind::Unit));
}

// Names of different kinds may differ only in letter case. What a literal is compared with says which is meant.
std::string_view name_meant(const Game& game, const Tree& tree, TermId literal) {
    const std::string& text = tree[literal].word;
    if (literal == tree.root() || !tree[tree[literal].parent].is_equality()) {
        return name_over_keyword(game, text);
    }
    const std::vector<TermId>& sides = tree[tree[literal].parent].parts;
    const Term& other = tree[sides[sides[0] == literal ? 1 : 0]];
    for (const HouseRule& rule : game.rules().house) {
        if (rule.role == HouseRole::Action && tree.field_of(other, "action") == "name" &&
            same_word(rule.action.name, text)) {
            return rule.action.name;
        }
    }
    for (const Ability& ability : game.rules().abilities) {
        if (tree.field_of(other) == "ability" && same_word(ability.name, text)) {
            return ability.name;
        }
    }
    const std::optional<std::string_view> own = own_name(game, text);
    return own && !is_declared(nullptr, text) ? *own : name_over_keyword(game, text);
}

std::string as_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : text) {
        literal += fmt::format("\\{:03}", static_cast<unsigned char>(byte));
    }
    return literal + '"';
}

// It may be a unit that another ruleset has.
[[noreturn]] void fail_unknown_name(const Expression& expression, const std::string& text,
                                    const std::vector<std::string_view>& words) {
    const Message complaint =
        same_word(text, "free") ? msg("lua.free-owner") : unknown_word(msg("noun.name"), text, words);
    throw Undeclared(*expression.origin->source, expression.origin->place, in_the_expression(complaint),
                     is_slip(text, words) || same_word(text, "free"));
}

}  // namespace

ResolvedStrings resolve_strings(const Game& game, const Expression& expression) {
    const std::vector<std::string_view> words = declared_words(&game);
    // Lua goes on to refuse code that does not parse.
    const Tree tree = tree_of(game.rules(), expression).value_or(Tree());
    std::vector<Inferred> known;  // seldom needed
    ResolvedStrings resolved;
    const char* copied = expression.code.data();
    for (TermId id = 0; id < tree.size(); ++id) {
        if (tree[id].form != Form::String) {
            continue;
        }
        const std::string& text = tree[id].word;
        const std::string_view own = name_meant(game, tree, id);
        const bool lacking = expression.origin->shared && is_a_lacking_group(game, tree, id);
        if (const std::optional<std::string_view> word = own.empty() ? find_word(words, text) : own; word && !lacking) {
            resolved.code.append(copied, tree[id].text.data()).append(as_literal(*word));
            copied = tree[id].text.data() + tree[id].text.size();
        } else if (lacking || (expression.origin->shared && could_be_an_area(tree, known, id))) {
            resolved.undeclared.push_back(text);
        } else {
            fail_unknown_name(expression, text, words);
        }
    }
    resolved.code.append(copied, expression.code.data() + expression.code.size());
    return resolved;
}

void warn_of_undeclared(const Game& game, const Expression& expression) {
    for (const std::string& name : resolve_strings(game, expression).undeclared) {
        warn(*expression.origin->source, expression.origin->place,
             with_hint(msg("slip.not-on-map", {{"name", in_quotes(name)}}), did_you_mean(name, declared_words(&game))));
    }
}

std::string_view name_over_keyword(const Game& game, std::string_view text) {
    const std::optional<std::string_view> keyword = find_word({kLaterWords.begin(), kLaterWords.end()}, text);
    const std::optional<std::string_view> own = keyword ? own_name(game, text) : std::nullopt;
    return own && own != keyword ? *own : std::string_view();
}

bool is_declared(const Game* game, std::string_view text) {
    return find_word(declared_words(game), text).has_value();
}

bool has_string(std::string_view code, std::string_view name) {
    const std::vector<Token> tokens = tokenize(code);
    return std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) {
        return token.kind == Token::Kind::String && same_word(token.value, name);
    });
}

std::vector<Numeral> numerals_in(std::string_view code) {
    std::vector<Numeral> numerals;
    for (const Token& token : tokenize(code)) {
        if (token.kind == Token::Kind::Number) {
            numerals.push_back({token.text, std::strtod(std::string(token.text).c_str(), nullptr)});
        }
    }
    return numerals;
}

}  // namespace dust
