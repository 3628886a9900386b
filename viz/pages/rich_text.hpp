#pragma once

#include <string>
#include <string_view>

namespace dust {

// Running text, kept as Markdown and as HTML at once. What is put in stays text in both.
struct RichText {
    RichText() = default;
    RichText(std::string_view text);
    RichText(const std::string& text) : RichText(std::string_view(text)) {}
    RichText(const char* text) : RichText(std::string_view(text)) {}

    static RichText strong(std::string_view text);
    static RichText emphasised(std::string_view text);
    // Emphasised, with its lines kept.
    static RichText note(std::string_view text);
    // What stands before the first colon is strong.
    static RichText with_term(std::string_view text);
    static RichText code(std::string_view text);
    // What stands between the outermost backticks is code.
    static RichText with_code(std::string_view text);
    static RichText link(std::string_view text, std::string_view anchor);

    RichText& operator+=(const RichText& more);
    friend RichText operator+(RichText first, const RichText& second) { return first += second; }
    bool empty() const { return html.empty(); }

    std::string markdown;
    std::string html;
};

}  // namespace dust
