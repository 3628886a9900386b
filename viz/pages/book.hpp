#pragma once

#include <string>
#include <vector>

#include "viz/draw/geometry.hpp"
#include "viz/pages/rich_text.hpp"

namespace dust {

using TextTable = std::vector<std::vector<RichText>>;

struct BookRule {
    std::string id;
    RichText source;
    RichText sentence;
    std::vector<RichText> asides{};
    bool changed = false;
    bool switched_off = false;
};

struct BookFigure {
    std::string file;
    RichText description;
    Vec size{};        // in print, in points
    RichText plate{};  // what stands for it in print, if it has a page of its own
};

// A document, written as Markdown and as HTML at once. Anchors and the names of files are our own words.
class Book {
public:
    void heading(int level, const RichText& text, std::string_view anchor = {});
    void paragraph(const RichText& text);
    // Numbered from `first`, or with bullets if that is 0.
    void list(const std::vector<RichText>& items, int first = 0);
    // The first row is the head. Columns from `first_number` on are aligned to the right.
    void table(const TextTable& rows, std::size_t first_number = std::string::npos);
    void figure(const BookFigure& figure);
    // The figure stands to the right of the words.
    void beside(const Book& words, const BookFigure& figure);
    // Whole blocks, in a part of the page that has a style of its own.
    void part(const RichText& blocks, std::string_view style);
    void rule(const BookRule& rule);
    // Set apart from the text round it.
    void inset(const Book& content);

    const RichText& text() const { return text_; }
    const std::string& markdown() const { return text_.markdown; }
    const std::string& html() const { return text_.html; }

private:
    RichText text_;
};

}  // namespace dust
