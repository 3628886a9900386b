#include "dsl/lua/literals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/call.hpp"
#include "dsl/lua/sandbox.hpp"
#include "dsl/lua/tokens.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Variables, fields and functions whose value is never an area or a group.
constexpr auto kNeverAreas = word_list("player", "turn", "phase", "outcome", "owner", "kind", "attacker", "defender",
                                       "players", "winners", "verb", "unit");
// Those of `battle` and of a card that no action has too.
constexpr auto kFields = word_list("attackers", "defenders", "misses", "combat", "movement", "production", "stars");

// Players come first, then keywords, so that a name that is also an area's compares equal to them.
std::vector<std::string_view> declared_words(const Game& game) {
    std::vector<std::string_view> words{"neutral"};
    const auto add = [&](const auto& list) { words.insert(words.end(), list.begin(), list.end()); };
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        words.push_back(game.player_name(player));
    }
    add(kWords<Phase>);
    add(kWords<Outcome>);
    add(kWords<AttackKind>);
    for (const Area& area : game.map().areas) {
        words.emplace_back(area.name);
    }
    for (const UnitType& unit : game.rules().units) {
        words.emplace_back(unit.name);
    }
    for (const Group& group : game.map().groups) {
        words.emplace_back(group.name);
    }
    add(kHeldWords);
    add(kWords<MoveKind>);
    add(kWords<Verb>);
    add(kWords<Ending>);
    add(kFields);
    add(action_field_names());
    return words;
}

std::optional<std::string_view> find_word(const std::vector<std::string_view>& words, std::string_view text) {
    auto found = std::find(words.begin(), words.end(), text);
    if (found == words.end()) {
        found = std::find_if(words.begin(), words.end(), [&](std::string_view word) { return same_word(word, text); });
    }
    return found == words.end() ? std::nullopt : std::optional(*found);
}

// The name that the operand ending at `last` takes its value from: `owner` in `owner(area)`, `kind` in `battle.kind`.
std::string_view operand_before(const std::vector<Token>& tokens, std::size_t last) {
    for (int depth = 0; last > 0; --last) {
        const std::string_view text = tokens[last].text;
        depth += static_cast<int>(text == ")" || text == "]") - static_cast<int>(text == "(" || text == "[");
        if (depth == 0 && text != "(" && text != "[") {
            break;
        }
    }
    return tokens[last].text;
}

std::string_view operand_after(const std::vector<Token>& tokens, std::size_t first) {
    while (first + 2 < tokens.size() && tokens[first + 1].text == ".") {
        first += 2;
    }
    return tokens[first].text;
}

// A shared ruleset may name an area that this map lacks, but not where no area could be meant.
bool could_be_an_area(const std::vector<Token>& tokens, std::size_t at) {
    const auto compares = [&](std::size_t index) { return tokens[index].text == "==" || tokens[index].text == "~="; };
    const std::string_view other = at >= 2 && compares(at - 1)                  ? operand_before(tokens, at - 2)
                                   : at + 2 < tokens.size() && compares(at + 1) ? operand_after(tokens, at + 2)
                                                                                : "";
    return std::find(kNeverAreas.begin(), kNeverAreas.end(), other) == kNeverAreas.end();
}

// Lua itself reads the escapes.
std::string value_of(std::string_view literal) {
    if (literal.front() != '[' && literal.find('\\') == std::string_view::npos) {
        return std::string(literal.substr(1, literal.size() - 2));
    }
    Sandbox sandbox;
    try {
        sandbox.load(literal);
        sandbox.call();
        return lua_tostring(sandbox.lua(), -1);
    } catch (const ScriptError&) {
        return std::string(literal);
    }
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
    const std::vector<std::string_view> words = declared_words(game);
    const std::vector<Token> tokens = tokenize(expression.code);
    ResolvedStrings resolved;
    const char* copied = expression.code.data();
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].kind != Token::Kind::String) {
            continue;
        }
        const std::string text = value_of(tokens[i].text);
        if (const std::optional<std::string_view> word = find_word(words, text)) {
            resolved.code.append(copied, tokens[i].text.data()).append(as_literal(*word));
            copied = tokens[i].text.data() + tokens[i].text.size();
        } else if (expression.origin->shared && could_be_an_area(tokens, i)) {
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
             with_hint(msg("slip.not-on-map", {{"name", in_quotes(name)}}), did_you_mean(name, declared_words(game))));
    }
}

}  // namespace dust
