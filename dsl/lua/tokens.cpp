#include "dsl/lua/tokens.hpp"

#include <algorithm>
#include <cctype>

#include "engine/keywords.hpp"

namespace dust {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr auto kKeywords =
    word_list("and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local",
              "nil", "not", "or", "repeat", "return", "then", "true", "until", "while");
constexpr auto kPairs = word_list("==", "~=", "<=", ">=", "..", "::");

template <class Words>
bool among(const Words& words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool is_word_character(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_';
}

// The length of the [[...]] or [==[...]==] that `code` starts with, or 0.
std::size_t long_bracket_length(std::string_view code) {
    const std::size_t second = code.starts_with('[') ? code.find_first_not_of('=', 1) : kNowhere;
    if (second == kNowhere || code[second] != '[') {
        return 0;
    }
    const std::string closer = ']' + std::string(second - 1, '=') + ']';
    const std::size_t end = code.find(closer, second);
    return end == kNowhere ? code.size() : end + closer.size();
}

std::size_t quoted_length(std::string_view code) {
    std::size_t at = 1;
    while (at < code.size() && code[at] != code.front()) {
        at += code[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, code.size());
}

Token next_token(std::string_view code) {
    if (const std::size_t length = long_bracket_length(code); length > 0) {
        return {Token::Kind::String, code.substr(0, length)};
    }
    if (code.front() == '"' || code.front() == '\'') {
        return {Token::Kind::String, code.substr(0, quoted_length(code))};
    }
    if (!is_word_character(code.front())) {
        return {Token::Kind::Other, code.substr(0, among(kPairs, code.substr(0, 2)) ? 2 : 1)};
    }
    const std::string_view word =
        code.substr(0, std::find_if_not(code.begin(), code.end(), is_word_character) - code.begin());
    const bool number = std::isdigit(static_cast<unsigned char>(word.front())) != 0;
    return {number || among(kKeywords, word) ? Token::Kind::Other : Token::Kind::Name, word};
}

}  // namespace

std::vector<Token> tokenize(std::string_view code) {
    std::vector<Token> tokens;
    while (!code.empty()) {
        if (code.starts_with("--")) {
            const std::size_t block = long_bracket_length(code.substr(2));
            code.remove_prefix(block > 0 ? block + 2 : std::min(code.find('\n'), code.size()));
        } else if (std::isspace(static_cast<unsigned char>(code.front())) != 0) {
            code.remove_prefix(1);
        } else {
            code.remove_prefix(tokens.emplace_back(next_token(code)).text.size());
        }
    }
    return tokens;
}

std::vector<std::string_view> free_variables(const std::vector<Token>& tokens) {
    // Scopes are ignored: a name declared anywhere counts as declared. What that lets by is caught when it is read.
    std::vector<std::string_view> declared;
    std::vector<std::string_view> used;
    bool declaring = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        const std::string_view before = i > 0 ? tokens[i - 1].text : "";
        const std::string_view after = i + 1 < tokens.size() ? tokens[i + 1].text : "";
        if (tokens[i].kind != Token::Kind::Name) {
            declaring = among(word_list("local", "for", "function", "goto", "::"), text) ||
                        (declaring && among(word_list(",", "(", "<"), text));
        } else if (declaring) {
            declared.push_back(text);
        } else if (before != "." && before != ":" && after != "=") {
            used.push_back(text);
        }
    }
    std::erase_if(used, [&](std::string_view name) { return among(declared, name); });
    return used;
}

}  // namespace dust
