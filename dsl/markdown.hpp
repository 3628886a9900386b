#pragma once

#include <string>
#include <string_view>

#include "dsl/text.hpp"

namespace dust {

// Text that Markdown shows as it is, on one line, in a paragraph or in a table's cell.
inline std::string markdown_escaped(std::string_view text) {
    std::string escaped;
    for (const char byte : printable(text)) {
        escaped += std::string_view("\\`*_[]<>|&~#$!").find(byte) == std::string_view::npos ? "" : "\\";
        escaped += byte;
    }
    return escaped;
}

}  // namespace dust
