#include "viz/pages/markdown.hpp"

#include "words/text.hpp"

namespace dust {

std::string markdown_escaped(std::string_view raw) {
    const std::string text = printable(raw);
    constexpr std::string_view kMarkup = "\\`*_[]|#~$";
    std::string escaped;
    const std::size_t past_number = text.find_first_not_of("0123456789");
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char byte = text[i];
        // At the start of a line these would begin a list or underline a heading.
        const bool numbers = i > 0 && i == past_number && (byte == '.' || byte == ')') && text.substr(i + 1, 1) <= " ";
        const bool leads = numbers || (i == 0 && (byte == '-' || byte == '+' || byte == '='));
        escaped += leads || kMarkup.find(byte) != std::string_view::npos ? "\\" : "";
        escaped += byte == '<' ? "&lt;" : byte == '>' ? "&gt;" : byte == '&' ? "&amp;" : std::string(1, byte);
    }
    return escaped;
}

}  // namespace dust
