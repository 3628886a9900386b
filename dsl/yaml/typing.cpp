#include "dsl/yaml/typing.hpp"

#include <algorithm>
#include <cctype>

#include "engine/keywords.hpp"

namespace dust {
namespace {

constexpr auto kOpeningQuotes = word_list("“", "‘", "„", "”");
constexpr auto kClosingQuotes = word_list("”", "’", "“");
constexpr auto kFalseDashes = word_list("–", "—", "•", "−", "* ");

Message curly_hint() {
    return msg("typing.curly-quotes");
}
Message colon_hint() {
    return msg("typing.colon");
}
Message wide_colon_hint() {
    return msg("typing.wide-colon");
}

template <class Marks>
bool starts_with_any(std::string_view text, const Marks& marks) {
    return std::any_of(marks.begin(), marks.end(), [&](std::string_view mark) { return text.starts_with(mark); });
}

// "-----", "— — —" or "=== Two ===": what people draw between two scenarios.
bool is_ruled_line(std::string_view text) {
    constexpr auto kMarks = word_list("--", "- -", "–", "—", "==", "__", "**");
    return std::any_of(kMarks.begin(), kMarks.end(),
                       [&](auto mark) { return text.starts_with(mark) && text.ends_with(mark); });
}

Message dash_hint(std::string_view text) {
    if (is_ruled_line(trimmed(text))) {
        return msg("typing.ruled-line");
    }
    if (text.size() > 1 && text[0] == '-' &&
        (std::isalpha(static_cast<unsigned char>(text[1])) != 0 || text[1] == '{')) {
        return msg("typing.dash");
    }
    return starts_with_any(text, kFalseDashes) ? msg("typing.false-dash") : Message{};
}

}  // namespace

Message typing_hint(std::string_view word) {
    if (starts_with_any(word, kOpeningQuotes) || word.ends_with("”")) {
        return curly_hint();
    }
    if (word.find(':') != std::string_view::npos) {
        return colon_hint();
    }
    return word.find("：") != std::string_view::npos ? wide_colon_hint() : dash_hint(word);
}

bool in_curly_quotes(std::string_view word) {
    return starts_with_any(word, kOpeningQuotes) &&
           std::any_of(kClosingQuotes.begin(), kClosingQuotes.end(), [&](auto mark) { return word.ends_with(mark); });
}

std::optional<InputError> typing_slip(const Source& source, std::size_t line) {
    const std::string_view whole = source.text;
    std::string_view text = whole.substr(line, whole.find('\n', line) - line);
    text = text.substr(0, std::min(text.find(" #"), text.size()) + 2);
    const auto slip = [&](std::size_t at, const Message& hint) {
        return InputError(source, place_at(source, line + at), hint);
    };
    const std::size_t first = text.find_first_not_of(' ');
    if (first == std::string_view::npos || text[first] == '#' || (first == 0 && trimmed(text) == "---")) {
        return std::nullopt;
    }
    // Indented and with no text after it, it starts a block of text.
    if (text[first] == '>' &&
        (first == 0 || text.substr(first).find_first_not_of(">+- 123456789#") != std::string_view::npos)) {
        return slip(first, msg("typing.quoted-post"));
    }
    if (const Message hint = dash_hint(text.substr(first)); !hint.empty()) {
        return slip(first, hint);
    }
    // Only colons that end a key count, since text such as 12:30 may follow one.
    bool in_key = true;
    bool bracketed = false;
    for (std::size_t at = first; at < text.size() && text[at] != '"' && text[at] != '\''; ++at) {
        const std::string_view rest = text.substr(at);
        if (in_key && rest.starts_with("：")) {
            return slip(at, wide_colon_hint());
        }
        if (in_key && rest.size() > 1 && rest[0] == ':' && rest[1] != ' ' && rest[1] != '\t') {
            return slip(at, colon_hint());
        }
        if (rest.starts_with(": ") && starts_with_any(rest.substr(2), kOpeningQuotes) &&
            rest.find_first_of(":,", 2) != std::string_view::npos) {
            return slip(at + 2, curly_hint());
        }
        if (bracketed && rest.starts_with(": #")) {
            return slip(at + 2, msg("typing.hash"));
        }
        bracketed = bracketed || rest[0] == '{';
        in_key = rest[0] == '{' || (bracketed && rest[0] == ',') || (in_key && rest[0] != ':');
    }
    return std::nullopt;
}

}  // namespace dust
