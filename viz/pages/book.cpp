#include "viz/pages/book.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "words/text.hpp"

namespace dust {

void Book::heading(int level, const RichText& text, std::string_view anchor) {
    const std::string id = anchor.empty() ? "" : fmt::format(" id=\"{}\"", anchor);
    text_.markdown += fmt::format("{}{} {}\n\n", anchor.empty() ? "" : "<a" + id + "></a>\n\n", std::string(level, '#'),
                                  text.markdown);
    text_.html += fmt::format("<h{0}{1}>{2}</h{0}>\n", level, id, text.html);
}

void Book::paragraph(const RichText& text) {
    if (!text.empty()) {
        text_.markdown += std::string(trimmed(text.markdown)) + "\n\n";
        text_.html += "<p>" + text.html + "</p>\n";
    }
}

void Book::list(const std::vector<RichText>& items, int first) {
    if (items.empty()) {
        return;
    }
    text_.html += first > 0 ? fmt::format("<ol start=\"{}\">\n", first) : "<ul>\n";
    int number = first;
    for (const RichText& item : items) {
        text_.markdown +=
            fmt::format("{} {}\n", first > 0 ? fmt::format("{}.", number++) : "-", trimmed(item.markdown));
        text_.html += "<li>" + item.html + "</li>\n";
    }
    text_.markdown += '\n';
    text_.html += first > 0 ? "</ol>\n" : "</ul>\n";
}

void Book::table(const TextTable& rows, std::size_t first_number) {
    text_.html += "<table>\n";
    for (const std::vector<RichText>& cells : rows) {
        const bool head = &cells == &rows.front();
        std::string rules = "|";
        text_.markdown += '|';
        text_.html += head ? "<thead><tr>" : "<tr>";
        for (std::size_t i = 0; i < cells.size(); ++i) {
            rules += i >= first_number ? "--:|" : "---|";
            text_.markdown += ' ' + cells[i].markdown + " |";
            text_.html += fmt::format("<{0}{1}>{2}</{0}>", head ? "th" : "td",
                                      i >= first_number ? " class=\"number\"" : "", cells[i].html);
        }
        text_.markdown += head ? '\n' + rules + '\n' : "\n";
        text_.html += head ? "</tr></thead>\n" : "</tr>\n";
    }
    text_.markdown += '\n';
    text_.html += "</table>\n";
}

void Book::figure(const BookFigure& figure) {
    text_.markdown += fmt::format("![{}]({})\n\n", figure.description.markdown, figure.file);
    text_.html += fmt::format("<figure{}><img src=\"{}\" alt=\"{}\" style=\"width:{:.1f}pt\"></figure>\n{}",
                              figure.plate.empty() ? "" : " class=\"large\"", figure.file, figure.description.html,
                              figure.size.x, figure.plate.html);
}

void Book::beside(const Book& words, const BookFigure& figure) {
    text_.markdown += words.markdown();
    text_.html +=
        fmt::format("<div class=\"beside\"><div>\n{}</div><div style=\"width:{:.1f}pt\">", words.html(), figure.size.x);
    this->figure(figure);
    text_.html += "</div></div>\n";
}

void Book::part(const RichText& blocks, std::string_view style) {
    text_.markdown += blocks.markdown;
    text_.html += blocks.empty() ? "" : fmt::format("<div class=\"{}\">\n{}</div>\n", style, blocks.html);
}

void Book::rule(const BookRule& rule) {
    const RichText id = RichText::code(rule.id);
    text_.markdown +=
        fmt::format("{} ({}, {})\n\n", trimmed(rule.sentence.markdown), id.markdown, rule.source.markdown);
    text_.html += fmt::format("<div class=\"rule{}{}\"><div><p class=\"sentence\">{}</p>",
                              rule.changed ? " changed" : "", rule.switched_off ? " off" : "", rule.sentence.html);
    for (const RichText& aside : rule.asides) {
        text_.markdown += "- " + aside.markdown + (&aside == &rule.asides.back() ? "\n\n" : "\n");
        text_.html += "<p class=\"aside\">" + aside.html + "</p>";
    }
    text_.html += fmt::format("</div><p class=\"source\">{}{}</p></div>\n", id.html, rule.source.html);
}

void Book::inset(const Book& content) {
    const std::string_view lines = trimmed(content.markdown());
    for (std::size_t start = 0; start < lines.size();) {
        const std::size_t end = std::min(lines.find('\n', start), lines.size());
        text_.markdown += fmt::format(">{}{}\n", end > start ? " " : "", lines.substr(start, end - start));
        start = end + 1;
    }
    text_.markdown += '\n';
    text_.html += "<section class=\"example\">\n" + content.html() + "</section>\n";
}

}  // namespace dust
