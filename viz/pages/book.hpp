#pragma once

#include <string>
#include <vector>

namespace dust {

// Running text, kept as Markdown and as HTML at once. What is put in stays text in both.
struct Prose {
    Prose() = default;
    Prose(std::string_view text);
    Prose(const std::string& text) : Prose(std::string_view(text)) {}
    Prose(const char* text) : Prose(std::string_view(text)) {}

    static Prose strong(std::string_view text);
    static Prose emphasised(std::string_view text);
    static Prose code(std::string_view text);
    static Prose link(std::string_view text, std::string_view anchor);

    Prose& operator+=(const Prose& more);
    friend Prose operator+(Prose first, const Prose& second) { return first += second; }
    bool empty() const { return html.empty(); }

    std::string markdown;
    std::string html;
};

struct BookRule {
    std::string id;
    std::string source;
    Prose sentence;
    std::vector<Prose> asides{};
    bool changed = false;
    bool switched_off = false;
};

// A document, written as Markdown and as HTML at once. Anchors and the names of files are our own words.
class Book {
public:
    void heading(int level, const Prose& text, std::string_view anchor = {});
    void paragraph(const Prose& text);
    // Numbered from `first`, or with bullets if that is 0.
    void list(const std::vector<Prose>& items, int first = 0);
    // The first row is the head. Columns from `first_number` on are aligned to the right.
    void table(const std::vector<std::vector<Prose>>& rows, std::size_t first_number = std::string::npos);
    void figure(std::string_view file, const Prose& description);
    void rule(const BookRule& rule);
    // Set apart from the text round it.
    void inset(const Book& content);

    const std::string& markdown() const { return text_.markdown; }
    const std::string& html() const { return text_.html; }

private:
    Prose text_;
};

}  // namespace dust
