#include "viz/pages/book.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "viz/pages/markdown.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Prose marked_up(std::string_view text, std::string_view mark, std::string_view tag) {
    Prose prose(trimmed(printable(text)));
    if (!prose.empty()) {
        prose.markdown = fmt::format("{0}{1}{0}", mark, prose.markdown);
        prose.html = fmt::format("<{0}>{1}</{0}>", tag, prose.html);
    }
    return prose;
}

}  // namespace

Prose::Prose(std::string_view text) : markdown(markdown_escaped(printable(text))), html(xml_escaped(printable(text))) {}

Prose Prose::strong(std::string_view text) {
    return marked_up(text, "**", "strong");
}

Prose Prose::emphasised(std::string_view text) {
    return marked_up(text, "*", "em");
}

// Nothing can be escaped between backticks, so text that needs it goes between tags.
Prose Prose::code(std::string_view text) {
    Prose prose(text);
    prose.html = "<code>" + prose.html + "</code>";
    bool plain = !text.empty() && text.find_first_of("`|&\\") == std::string_view::npos;
    for (auto at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        plain = plain && (text.substr(at).starts_with("< ") || text.substr(at).starts_with("<="));
    }
    prose.markdown = plain ? '`' + printable(text) + '`' : "<code>" + prose.markdown + "</code>";
    return prose;
}

Prose Prose::link(std::string_view text, std::string_view anchor) {
    Prose prose(text);
    prose.markdown = fmt::format("[{}](#{})", prose.markdown, anchor);
    prose.html = fmt::format("<a href=\"#{}\">{}</a>", anchor, prose.html);
    return prose;
}

Prose& Prose::operator+=(const Prose& more) {
    markdown += more.markdown;
    html += more.html;
    return *this;
}

void Book::heading(int level, const Prose& text, std::string_view anchor) {
    const std::string id = anchor.empty() ? "" : fmt::format(" id=\"{}\"", anchor);
    text_.markdown += fmt::format("{}{} {}\n\n", anchor.empty() ? "" : "<a" + id + "></a>\n\n", std::string(level, '#'),
                                  text.markdown);
    text_.html += fmt::format("<h{0}{1}>{2}</h{0}>\n", level, id, text.html);
}

void Book::paragraph(const Prose& text) {
    if (!text.empty()) {
        text_.markdown += std::string(trimmed(text.markdown)) + "\n\n";
        text_.html += "<p>" + text.html + "</p>\n";
    }
}

void Book::list(const std::vector<Prose>& items, int first) {
    if (items.empty()) {
        return;
    }
    text_.html += first > 0 ? fmt::format("<ol start=\"{}\">\n", first) : "<ul>\n";
    int number = first;
    for (const Prose& item : items) {
        text_.markdown +=
            fmt::format("{} {}\n", first > 0 ? fmt::format("{}.", number++) : "-", trimmed(item.markdown));
        text_.html += "<li>" + item.html + "</li>\n";
    }
    text_.markdown += '\n';
    text_.html += first > 0 ? "</ol>\n" : "</ul>\n";
}

void Book::table(const std::vector<std::vector<Prose>>& rows, std::size_t first_number) {
    text_.html += "<table>\n";
    for (const std::vector<Prose>& cells : rows) {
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

void Book::figure(std::string_view file, const Prose& description) {
    text_.markdown += fmt::format("![{}]({})\n\n", description.markdown, file);
    text_.html += fmt::format("<figure><img src=\"{}\" alt=\"{}\"></figure>\n", file, description.html);
}

void Book::rule(const BookRule& rule) {
    const Prose id = Prose::code(rule.id);
    text_.markdown += fmt::format("{} ({}, {})\n\n", trimmed(rule.sentence.markdown), id.markdown, rule.source);
    text_.html +=
        fmt::format("<div class=\"rule{}{}\"><p>{}</p><p class=\"source\">{}{}</p>", rule.changed ? " changed" : "",
                    rule.switched_off ? " off" : "", rule.sentence.html, id.html, rule.source);
    for (const Prose& aside : rule.asides) {
        text_.markdown += "- " + aside.markdown + (&aside == &rule.asides.back() ? "\n\n" : "\n");
        text_.html += "<p class=\"aside\">" + aside.html + "</p>";
    }
    text_.html += "</div>\n";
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
