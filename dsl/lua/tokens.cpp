#include "dsl/lua/tokens.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "engine/keywords.hpp"

namespace dust {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kLuaSpaces = " \t\n\r\f\v";
constexpr std::string_view kDecimalDigits = "0123456789";
constexpr std::string_view kHexDigits = "0123456789abcdefABCDEF";
constexpr auto kKeywords =
    word_list("and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local",
              "nil", "not", "or", "repeat", "return", "then", "true", "until", "while");
constexpr auto kLongSymbols = word_list("...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::");

bool is_word_character(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_';
}

bool begins_with_any(std::string_view text, std::string_view characters) {
    return !text.empty() && characters.find(text.front()) != kNowhere;
}

// These three take what they name off the front of `rest`.
bool take_one(std::string_view& rest, std::string_view characters) {
    const bool there = begins_with_any(rest, characters);
    rest.remove_prefix(there ? 1 : 0);
    return there;
}

std::string_view take_run(std::string_view& rest, std::string_view characters, std::size_t most = kNowhere) {
    const std::string_view run = rest.substr(0, std::min(rest.find_first_not_of(characters), most));
    rest.remove_prefix(run.size());
    return run;
}

bool take_line_end(std::string_view& rest) {
    const bool pair = rest.starts_with("\r\n") || rest.starts_with("\n\r");
    rest.remove_prefix(pair ? 1 : 0);
    return take_one(rest, "\r\n");
}

// Lua's UTF-8 goes up to 2^31.
std::string lua_utf8(std::uint32_t point) {
    if (point < 0x80) {
        return {static_cast<char>(point)};
    }
    std::string bytes;
    std::uint32_t room = 0x3f;  // in the first byte
    for (; point > room; point >>= 6, room >>= 1) {
        bytes.insert(bytes.begin(), static_cast<char>(0x80 | (point & 0x3f)));
    }
    return static_cast<char>((~room << 1) | point) + bytes;
}

std::optional<std::uint32_t> code_from(std::string_view digits, int base, std::uint32_t most) {
    std::uint32_t code = 0;
    const bool read = std::from_chars(digits.data(), digits.data() + digits.size(), code, base).ec == std::errc();
    return read && code <= most ? std::optional(code) : std::nullopt;
}

// What follows a backslash.
std::optional<std::string> take_escape(std::string_view& rest) {
    constexpr std::string_view kLetters = "abfnrtv\\\"'";
    constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v\\\"'";
    if (const std::string_view letter = take_run(rest, kLetters, 1); !letter.empty()) {
        return std::string{kMeanings[kLetters.find(letter)]};
    }
    if (take_line_end(rest)) {
        return "\n";
    }
    if (take_one(rest, "z")) {
        take_run(rest, kLuaSpaces);
        return "";
    }
    if (take_one(rest, "u")) {
        const auto point = take_one(rest, "{") ? code_from(take_run(rest, kHexDigits), 16, 0x7fff'ffff) : std::nullopt;
        return point && take_one(rest, "}") ? std::optional(lua_utf8(*point)) : std::nullopt;
    }
    const bool hex = take_one(rest, "x");
    const std::string_view digits = hex ? take_run(rest, kHexDigits, 2) : take_run(rest, kDecimalDigits, 3);
    const auto byte = code_from(digits, hex ? 16 : 10, 0xff);
    return byte && (!hex || digits.size() == 2) ? std::optional(std::string{static_cast<char>(*byte)}) : std::nullopt;
}

Token::Kind take_quoted(std::string_view& rest, std::string& value) {
    const std::string_view quote = take_run(rest, "\"'", 1);
    while (!take_one(rest, quote)) {
        if (rest.empty() || begins_with_any(rest, "\r\n")) {
            return Token::Kind::Broken;
        }
        if (!take_one(rest, "\\")) {
            value += rest.front();
            rest.remove_prefix(1);
        } else if (const std::optional<std::string> meant = take_escape(rest)) {
            value += *meant;
        } else {
            return Token::Kind::Broken;
        }
    }
    return Token::Kind::String;
}

bool opens_long_bracket(std::string_view rest) {
    const std::size_t second = rest.starts_with('[') ? rest.find_first_not_of('=', 1) : kNowhere;
    return second != kNowhere && rest[second] == '[';
}

// [[...]] or [==[...]==]. Returns whether it is closed.
bool take_long_bracket(std::string_view& rest, std::string& value) {
    take_one(rest, "[");
    const std::string closer = ']' + std::string(take_run(rest, "=")) + ']';
    take_one(rest, "[");
    const std::size_t end = rest.find(closer);
    std::string_view inside = rest.substr(0, end);
    rest.remove_prefix(end == kNowhere ? rest.size() : end + closer.size());
    for (take_line_end(inside); !inside.empty();) {
        if (take_line_end(inside)) {
            value += '\n';
        } else {
            value += inside.front();
            inside.remove_prefix(1);
        }
    }
    return end != kNowhere;
}

Token::Kind take_numeral(std::string_view& rest) {
    const bool hex = rest.starts_with("0x") || rest.starts_with("0X");
    rest.remove_prefix(hex ? 2 : 0);
    const std::string_view digits = hex ? kHexDigits : kDecimalDigits;
    bool whole = !take_run(rest, digits).empty();
    if (take_one(rest, ".")) {
        whole = !take_run(rest, digits).empty() || whole;
    }
    if (take_one(rest, hex ? "pP" : "eE")) {
        take_one(rest, "+-");
        whole = !take_run(rest, kDecimalDigits).empty() && whole;
    }
    const bool runs_on = !rest.empty() && (is_word_character(rest.front()) || rest.front() == '.');
    return whole && !runs_on ? Token::Kind::Number : Token::Kind::Broken;
}

Token::Kind take_token(std::string_view& rest, std::string& value) {
    if (rest.starts_with("--")) {
        rest.remove_prefix(2);
        if (opens_long_bracket(rest)) {
            return take_long_bracket(rest, value) ? Token::Kind::LongComment : Token::Kind::Broken;
        }
        rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
        return Token::Kind::Comment;
    }
    if (opens_long_bracket(rest)) {
        return take_long_bracket(rest, value) ? Token::Kind::String : Token::Kind::Broken;
    }
    if (begins_with_any(rest, "\"'")) {
        return take_quoted(rest, value);
    }
    if (begins_with_any(rest.substr(rest.starts_with('.') ? 1 : 0), kDecimalDigits)) {
        return take_numeral(rest);
    }
    const std::string_view word =
        rest.substr(0, std::find_if_not(rest.begin(), rest.end(), is_word_character) - rest.begin());
    if (!word.empty()) {
        rest.remove_prefix(word.size());
        return std::find(kKeywords.begin(), kKeywords.end(), word) == kKeywords.end() ? Token::Kind::Name
                                                                                      : Token::Kind::Other;
    }
    const auto* symbol = std::find_if(kLongSymbols.begin(), kLongSymbols.end(),
                                      [&](std::string_view one) { return rest.starts_with(one); });
    rest.remove_prefix(symbol == kLongSymbols.end() ? 1 : symbol->size());
    return Token::Kind::Other;
}

}  // namespace

std::vector<Token> tokenize(std::string_view code) {
    std::vector<Token> tokens;
    for (take_run(code, kLuaSpaces); !code.empty(); take_run(code, kLuaSpaces)) {
        const std::string_view start = code;
        Token& token = tokens.emplace_back();
        token.kind = take_token(code, token.value);
        token.text = start.substr(0, start.size() - code.size());
    }
    return tokens;
}

}  // namespace dust
