#include "viz/pages/rich_text.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "viz/pages/markdown.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

RichText marked_up(std::string_view text, std::string_view mark, std::string_view tag) {
    RichText rich(trimmed(printable(text)));
    if (!rich.empty()) {
        rich.markdown = fmt::format("{0}{1}{0}", mark, rich.markdown);
        rich.html = fmt::format("<{0}>{1}</{0}>", tag, rich.html);
    }
    return rich;
}

}  // namespace

RichText::RichText(std::string_view text)
    : markdown(markdown_escaped(printable(text))), html(xml_escaped(printable(text))) {}

RichText RichText::strong(std::string_view text) {
    return marked_up(text, "**", "strong");
}

RichText RichText::emphasised(std::string_view text) {
    return marked_up(text, "*", "em");
}

RichText RichText::note(std::string_view text) {
    RichText line_break;
    line_break.markdown = line_break.html = "<br>";
    RichText rich;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        rich += (start == 0 ? RichText() : line_break) + emphasised(text.substr(start, end - start));
    }
    return rich;
}

RichText RichText::with_term(std::string_view text) {
    const std::size_t colon = text.find(": ");
    return colon == std::string_view::npos ? text : strong(text.substr(0, colon + 1)) + text.substr(colon + 1);
}

// Nothing can be escaped between backticks, so text that needs it goes between tags.
RichText RichText::code(std::string_view text) {
    RichText rich(text);
    rich.html = "<code>" + rich.html + "</code>";
    bool plain = !text.empty() && text.find_first_of("`|&\\") == std::string_view::npos;
    for (auto at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        plain = plain && (text.substr(at).starts_with("< ") || text.substr(at).starts_with("<="));
    }
    rich.markdown = plain ? '`' + printable(text) + '`' : "<code>" + rich.markdown + "</code>";
    return rich;
}

RichText RichText::with_code(std::string_view text) {
    const std::size_t open = text.find('`');
    const std::size_t close = text.rfind('`');
    return open == close ? text
                         : RichText(text.substr(0, open)) + code(text.substr(open + 1, close - open - 1)) +
                               text.substr(close + 1);
}

RichText RichText::link(std::string_view text, std::string_view anchor) {
    RichText rich(text);
    rich.markdown = fmt::format("[{}](#{})", rich.markdown, anchor);
    rich.html = fmt::format("<a href=\"#{}\">{}</a>", anchor, rich.html);
    return rich;
}

RichText& RichText::operator+=(const RichText& more) {
    markdown += more.markdown;
    html += more.html;
    return *this;
}

}  // namespace dust
