#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dust {

// A piece of Lua source: enough of its lexical grammar to find the names and the strings.
struct Token {
    enum class Kind : std::uint8_t { Name, String, Other };

    Kind kind;
    std::string_view text;  // a string has its quotes
};

// Leaves out spaces and comments. The views point into `code`.
std::vector<Token> tokenize(std::string_view code);

// The variables that the code reads without declaring them, in order.
std::vector<std::string_view> free_variables(const std::vector<Token>& tokens);

}  // namespace dust
