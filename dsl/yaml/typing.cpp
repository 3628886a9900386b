#include "dsl/yaml/typing.hpp"

#include <algorithm>
#include <cctype>

#include "engine/keywords.hpp"

namespace dust {
namespace {

constexpr auto kOpeningQuotes = word_list("“", "‘", "„", "”");
constexpr auto kClosingQuotes = word_list("”", "’", "“");
constexpr auto kFalseDashes = word_list("–", "—", "•", "−", "* ");

constexpr std::string_view kCurlyHint = "; curly quotes are not quotes in YAML, so use straight ones: \"";
constexpr std::string_view kColonHint = "; a colon needs a space after it";
constexpr std::string_view kWideColonHint = "; a key needs a plain colon and a space, not a full-width colon";
constexpr std::string_view kDashHint = "; a dash needs a space after it";
constexpr std::string_view kFalseDashHint = "; a list item starts with a plain dash and a space: '- '";

template <class Marks>
bool starts_with_any(std::string_view text, const Marks& marks) {
    return std::any_of(marks.begin(), marks.end(), [&](std::string_view mark) { return text.starts_with(mark); });
}

std::string_view dash_hint(std::string_view text) {
    if (text.size() > 1 && text[0] == '-' &&
        (std::isalpha(static_cast<unsigned char>(text[1])) != 0 || text[1] == '{')) {
        return kDashHint;
    }
    return starts_with_any(text, kFalseDashes) ? kFalseDashHint : "";
}

}  // namespace

std::string_view typing_hint(std::string_view word) {
    if (starts_with_any(word, kOpeningQuotes) || word.ends_with("”")) {
        return kCurlyHint;
    }
    if (word.find(':') != std::string_view::npos) {
        return kColonHint;
    }
    return word.find("：") != std::string_view::npos ? kWideColonHint : dash_hint(word);
}

bool in_curly_quotes(std::string_view word) {
    return starts_with_any(word, kOpeningQuotes) &&
           std::any_of(kClosingQuotes.begin(), kClosingQuotes.end(), [&](auto mark) { return word.ends_with(mark); });
}

std::optional<InputError> typing_slip(const Source& source, std::size_t line) {
    const std::string_view whole = source.text;
    std::string_view text = whole.substr(line, whole.find('\n', line) - line);
    text = text.substr(0, std::min(text.find(" #"), text.size()) + 2);
    const auto slip = [&](std::size_t at, std::string_view hint) {
        return InputError(source, place_at(source, line + at), std::string(hint.substr(2)));
    };
    const std::size_t first = text.find_first_not_of(' ');
    if (first == std::string_view::npos || text[first] == '#') {
        return std::nullopt;
    }
    if (const std::string_view hint = dash_hint(text.substr(first)); !hint.empty()) {
        return slip(first, hint);
    }
    // Only colons that end a key count, since text such as 12:30 may follow one.
    bool in_key = true;
    bool bracketed = false;
    for (std::size_t at = first; at < text.size() && text[at] != '"' && text[at] != '\''; ++at) {
        const std::string_view rest = text.substr(at);
        if (in_key && rest.starts_with("：")) {
            return slip(at, kWideColonHint);
        }
        if (in_key && rest.size() > 1 && rest[0] == ':' && rest[1] != ' ' && rest[1] != '\t') {
            return slip(at, kColonHint);
        }
        if (rest.starts_with(": ") && starts_with_any(rest.substr(2), kOpeningQuotes) &&
            rest.find_first_of(":,", 2) != std::string_view::npos) {
            return slip(at + 2, kCurlyHint);
        }
        if (bracketed && rest.starts_with(": #")) {
            return slip(at + 2, "; text that starts with '#' must be in quotes, or it is a comment");
        }
        bracketed = bracketed || rest[0] == '{';
        in_key = rest[0] == '{' || (bracketed && rest[0] == ',') || (in_key && rest[0] != ':');
    }
    return std::nullopt;
}

}  // namespace dust
