#include "dsl/yaml/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/source/limits.hpp"
#include "dsl/yaml/typing.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

using namespace std::string_view_literals;

Message tab_indents() {
    return msg("yaml.tab");
}
Message quote_never_closed() {
    return msg("yaml.open-quote");
}

std::size_t line_start(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).rfind('\n') + 1;
}

std::size_t tab_in_indentation(std::string_view text, std::size_t start) {
    const std::size_t tab = text.substr(start, text.find_first_not_of(" \t", start) - start).find('\t');
    return tab == std::string::npos ? std::string::npos : start + tab;
}

// The first quote from `start` on that opens a value and is not closed on its line.
std::size_t quote_left_open(std::string_view text, std::size_t start) {
    for (std::size_t at = text.find_first_of("\"'", start); at != std::string::npos;
         at = text.find_first_of("\"'", at + 1)) {
        const std::size_t before = at == 0 ? std::string::npos : text.find_last_not_of(' ', at - 1);
        if (before != std::string::npos && ":-,[{\n"sv.find(text[before]) == std::string::npos) {
            continue;
        }
        const std::size_t close = closing_quote(text, at);
        if (close == std::string::npos || close > text.find('\n', at)) {
            return at;
        }
        at = close;
    }
    return std::string::npos;
}

// Where a scalar starts, after any anchor and tag.
std::size_t start_of_text(std::string_view text, std::size_t offset) {
    while (offset < text.size() && (text[offset] == '&' || text[offset] == '!')) {
        offset = text.find_first_not_of(" \t\n", text.find_first_of(" \t\n", offset));
    }
    return std::min(offset, text.size());
}

// The first word of `quoted` that starts a line as a key would, and is indented by at most `column`. Text that is
// meant to run on is indented by more.
std::string_view key_within(std::string_view quoted, std::size_t column) {
    for (std::size_t end = quoted.find('\n'); end != std::string::npos; end = quoted.find('\n', end + 1)) {
        const std::string_view line = quoted.substr(end + 1, quoted.find('\n', end + 1) - end - 1);
        const std::string_view rest = line.substr(std::min(line.find_first_not_of(" -{"), line.size()));
        const std::string_view word = rest.substr(0, rest.find(' '));
        if (line.find_first_not_of(' ') <= column && word.size() > 1 && word.ends_with(':')) {
            return word.substr(0, word.size() - 1);
        }
    }
    return {};
}

// The name of the alias at `offset`, if its anchor is in an earlier document.
std::string_view anchor_left_behind(std::string_view text, std::size_t offset, std::size_t document_start) {
    if (!text.substr(offset).starts_with('*')) {
        return {};
    }
    const auto name_after = [&](std::size_t mark) {
        return text.substr(mark + 1, text.find_first_of(" \t\n,[]{}&", mark + 1) - mark - 1);
    };
    const std::string_view name = name_after(offset);
    for (std::size_t at = text.find('&'); at < document_start; at = text.find('&', at + 1)) {
        if (name_after(at) == name) {
            return name;
        }
    }
    return {};
}

Message in_plain_words(const std::string& complaint) {
    if (complaint.ends_with("block scalar")) {
        return msg("yaml.block-mark");
    }
    if (complaint == "illegal map value") {
        return msg("yaml.colon");
    }
    if (complaint.starts_with("end of") || complaint == "illegal block entry") {
        return msg("yaml.misfit");
    }
    if (complaint.find("anchor") != std::string::npos || complaint.find("alias") != std::string::npos) {
        return msg("yaml.anchor");
    }
    return msg("yaml.invalid", {{"english", complaint}});
}

}  // namespace

std::size_t closing_quote(std::string_view text, std::size_t open) {
    const char quote = text[open];
    for (std::size_t at = open + 1; at < text.size(); ++at) {
        if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
            ++at;
        } else if (text[at] == quote) {
            return at;
        }
    }
    return std::string::npos;
}

int written_length(const Source& source, Place place, std::string_view value) {
    const std::string_view rest =
        std::string_view(source.text).substr(std::min<std::size_t>(place.offset, source.text.size()));
    const std::size_t close =
        rest.starts_with('"') || rest.starts_with('\'') ? closing_quote(rest, 0) : std::string::npos;
    const std::string_view start = rest.substr(0, value.size());
    return static_cast<int>(close != std::string::npos ? close + 1 : std::min(start.find('\n'), start.size()));
}

void check_indentation(const Source& source, Place node) {
    const std::size_t tab = tab_in_indentation(source.text, line_start(source.text, node.offset));
    if (tab != std::string::npos) {
        throw InputError(source, {node.line, static_cast<int>(tab)}, tab_indents());
    }
}

bool is_double_quoted(const Source& source, Place scalar) {
    return source.text[start_of_text(source.text, scalar.offset)] == '"';
}

void check_quotes(const Source& source, Place scalar, Place owner, SyntaxClues& clues) {
    const std::string_view text = source.text;
    const std::size_t open = start_of_text(text, scalar.offset);
    if (open >= text.size() || (text[open] != '"' && text[open] != '\'')) {
        return;
    }
    const std::size_t close = closing_quote(text, open);
    if (close == std::string::npos) {
        throw InputError(source, place_at(source, open), quote_never_closed());
    }
    if (const std::string_view quoted = text.substr(open, close - open); quoted.find('\n') != std::string::npos) {
        clues.long_quote = scalar;
        clues.long_quote_end = close;
        if (const std::string_view key = key_within(quoted, owner.offset - line_start(text, owner.offset));
            !key.empty()) {
            warn(source, scalar, msg("slip.quote-over-key", {{"key", in_quotes(key)}}));
        }
    }
}

InputError explain_syntax_error(const Source& source, std::size_t offset, const std::string& complaint,
                                const SyntaxClues& clues) {
    const std::string_view text = source.text;
    offset = std::min(offset, text.size());
    if (complaint.find("escape") != std::string::npos || complaint.find("hex number") != std::string::npos ||
        complaint.find("unicode") != std::string::npos) {
        return {source, place_at(source, std::min(offset, text.substr(0, offset).rfind('\\'))), msg("yaml.escape")};
    }
    if (const std::string_view name = anchor_left_behind(text, offset, clues.document_start);
        !name.empty() && complaint.find("anchor") != std::string::npos) {
        return {source, place_at(source, offset), msg("yaml.anchor-left-behind", {{"name", in_quotes(name)}})};
    }
    const std::size_t line = line_start(text, offset);
    if (const std::size_t tab = tab_in_indentation(text, line);
        tab != std::string::npos && clues.open_brackets.empty()) {
        return {source, place_at(source, tab), tab_indents()};
    }
    if (clues.long_quote && clues.long_quote_end >= line) {
        return {source, *clues.long_quote, msg("yaml.long-quote")};
    }
    // The scanner reads ahead, so it may trip over an open quote that the tree has not heard of.
    if (const std::size_t quote = quote_left_open(text, clues.long_quote_end + (clues.long_quote ? 1 : 0));
        quote < offset && closing_quote(text, quote) >= line) {
        return {source, place_at(source, quote), quote_never_closed()};
    }
    // A line that has lost its key runs on into the next, and the parser stops there.
    const std::size_t before = line == 0 ? std::string::npos : text.find_last_not_of(" \n", line - 1);
    for (const std::size_t start : {before == std::string::npos ? line : line_start(text, before), line}) {
        if (std::optional<InputError> slip = typing_slip(source, start)) {
            return *slip;
        }
    }
    if (!clues.open_brackets.empty() && complaint.find("flow") != std::string::npos) {
        const Place bracket = clues.open_brackets.back();
        return {source, bracket, msg("yaml.open-bracket", {{"line", place_at(source, offset).line}})};
    }
    return {source, place_at(source, offset), complaint == "bad file" ? too_deep() : in_plain_words(complaint)};
}

std::string_view null_word_at(const Source& source, Place place) {
    const std::string_view rest =
        std::string_view(source.text).substr(std::min<std::size_t>(place.offset, source.text.size()));
    for (const std::string_view word : {"null"sv, "Null"sv, "NULL"sv}) {
        if (rest.starts_with(word)) {
            return word;
        }
    }
    return {};
}

Place place_of_last_dash(const Source& source, Place next) {
    const std::string_view before = std::string_view(source.text).substr(0, next.offset);
    const std::size_t last = before.find_last_not_of(" \t\n");
    if (last == std::string::npos || before[last] != '-') {
        return next;
    }
    return {next.line - static_cast<int>(std::count(before.begin() + last, before.end(), '\n')),
            static_cast<int>(last)};
}

}  // namespace dust
