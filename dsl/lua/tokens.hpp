#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dust {

// A word of Lua 5.4.
struct Token {
    // `Other` is a keyword or a symbol. `Broken` is a string, a numeral or a long comment that Lua would refuse.
    enum class Kind : std::uint8_t { Name, Number, String, Comment, LongComment, Other, Broken };
    Kind kind;
    std::string_view text;  // as written
    std::string value{};    // of a string
};

// Takes any text, and leaves out only the spaces. The views point into `code`.
std::vector<Token> tokenize(std::string_view code);

}  // namespace dust
