#include "words/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <memory>
#include <vector>

namespace dust {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr std::size_t kLongestQuote = 80;
constexpr std::size_t kMostChoicesListed = 26;  // enough for the keys of a ruleset

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::u32string code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        utf8proc_int32_t point = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
        points += length > 0 ? static_cast<char32_t>(point) : kReplacement;
        text.remove_prefix(length > 0 ? length : 1);
    }
    return points;
}

void append(std::string& text, char32_t point) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(),
                bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data()));
}

utf8proc_category_t category(char32_t point) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(point));
}

// Word processors swap in curly apostrophes and no-break spaces unasked, and East Asian keyboards full-width letters.
char32_t as_typed(char32_t point) {
    if (point >= U'\uFF01' && point <= U'\uFF5E') {
        return point - U'\uFF01' + U'!';
    }
    return category(point) == UTF8PROC_CATEGORY_ZS ? U' ' : point == U'\u2019' ? U'\'' : point;
}

// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edit_distance(const std::u32string& one, const std::u32string& other) {
    std::vector<std::vector<std::size_t>> cost(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
    for (std::size_t i = 0; i <= one.size(); ++i) {
        for (std::size_t j = 0; j <= other.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t substitution = one[i - 1] == other[j - 1] ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + substitution});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost.back().back();
}

std::u32string comparable(std::string_view word) {
    return code_points(folded(shortened(word, kLongestQuote)));
}

}  // namespace

bool is_ascii(std::string_view text) {
    unsigned char all = 0;
    for (const char byte : text) {
        all |= static_cast<unsigned char>(byte);
    }
    return all < 0x80;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\n";
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string folded(std::string_view text) {
    std::string plain;
    if (is_ascii(text)) {
        plain = text;
        std::transform(plain.begin(), plain.end(), plain.begin(), lower);
        return plain;
    }
    for (const char32_t point : code_points(text)) {
        append(plain, as_typed(point));
    }
    utf8proc_uint8_t* mapped = nullptr;
    const auto length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(plain.data()), std::ssize(plain), &mapped,
                     static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    return length < 0 ? plain
                      : std::string(trimmed({reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)}));
}

bool same_word(std::string_view one, std::string_view other) {
    const auto [left, right] = std::mismatch(one.begin(), one.end(), other.begin(), other.end(),
                                             [](char a, char b) { return lower(a) == lower(b); });
    if (left == one.end() && right == other.end()) {
        return true;
    }
    // Two ASCII letters that differ after the same start stay different in any form.
    const auto is_plain_letter = [](auto at, auto end) { return at != end && *at > ' ' && *at < 0x7F; };
    if (is_plain_letter(left, one.end()) && is_plain_letter(right, other.end())) {
        return false;
    }
    return !(is_ascii(one) && is_ascii(other)) && folded(one) == folded(other);
}

bool contains_words(std::string_view text, std::string_view part) {
    return folded(text).find(folded(part)) != std::string::npos;
}

std::string xml_escaped(std::string_view text) {
    std::string escaped;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        for (const char byte : printable(text.substr(start, end - start))) {
            switch (byte) {
                case '&': escaped += "&amp;"; break;
                case '<': escaped += "&lt;"; break;
                case '>': escaped += "&gt;"; break;
                case '"': escaped += "&quot;"; break;
                case '\'': escaped += "&#39;"; break;
                default: escaped += byte;
            }
        }
        escaped += text.substr(end, 1);
        start = end + 1;
    }
    return escaped;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char32_t point : code_points(text)) {
        const bool control = category(point) == UTF8PROC_CATEGORY_CC || point == 0xFFFE || point == 0xFFFF;
        append(shown, point == U'\t' || point == U'\n' ? U' ' : control ? kReplacement : point);
    }
    return shown;
}

std::string shortened(std::string_view text, std::size_t max_bytes) {
    if (text.size() <= max_bytes) {
        return std::string(text);
    }
    while (max_bytes > 0 && !starts_character(text[max_bytes])) {
        --max_bytes;
    }
    return std::string(text.substr(0, max_bytes)) + "...";
}

std::string in_quotes(std::string_view text) {
    return '\'' + shortened(text, kLongestQuote) + '\'';
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        text += &item == items.data() ? "" : separator;
        text += item;
    }
    return text;
}

std::string with_capital_letter(std::string_view text) {
    std::string result;
    for (const char32_t point : code_points(text)) {
        append(result, result.empty() ? utf8proc_totitle(static_cast<utf8proc_int32_t>(point)) : point);
    }
    return result;
}

int display_width(std::string_view text) {
    int width = 0;
    for (const char32_t point : code_points(text)) {
        width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(point));
    }
    return width;
}

Suggestion nearest_word(std::string_view text, std::span<const std::string_view> candidates) {
    const std::u32string typed = comparable(text);
    Suggestion best;
    std::size_t least = std::numeric_limits<std::size_t>::max();
    for (const std::string_view candidate : candidates) {
        const std::u32string valid = comparable(candidate);
        // A word that is only part of the right one ("truce" for "attack.truce") is as near as a couple of slips.
        const bool part = typed.size() > 3 && valid.find(typed) != std::u32string::npos;
        const std::size_t distance =
            part ? std::min<std::size_t>(2, valid.size() - typed.size()) : edit_distance(typed, valid);
        if (distance < least) {
            least = distance;
            best = {candidate, distance <= (typed.size() + 2) / 3 && (distance < typed.size() || distance == 0)};
        }
    }
    return best;
}

bool is_slip(std::string_view text, std::span<const std::string_view> candidates) {
    return std::any_of(candidates.begin(), candidates.end(), [&](std::string_view candidate) {
        return edit_distance(comparable(text), comparable(candidate)) <= 1;
    });
}

Message did_you_mean(std::string_view text, std::span<const std::string_view> candidates) {
    const Suggestion nearest = nearest_word(text, candidates);
    return nearest.close ? msg("hint.did-you-mean", {{"word", in_quotes(nearest.word)}}) : Message{};
}

Message suggestion_for(std::string_view text, std::span<const std::string_view> candidates) {
    if (Message slip = did_you_mean(text, candidates); !slip.empty()) {
        return slip;
    }
    return candidates.empty() ? msg("hint.there-are-none")
           : candidates.size() > kMostChoicesListed
               ? msg("hint.nearest", {{"word", in_quotes(nearest_word(text, candidates).word)}})
               : msg("hint.choose-from", {{"words", or_list(candidates)}});
}

Message unknown_word(const Message& noun, std::string_view text, std::span<const std::string_view> candidates,
                     const Message& hint) {
    return with_hint(msg("read.unknown-word", {{"noun", noun}, {"word", in_quotes(text)}}),
                     hint.empty() ? suggestion_for(text, candidates) : hint);
}

std::string wrapped(std::string_view text, int indent) {
    constexpr int kWidth = 100;
    const std::string plain = printable(text);
    std::string lines;
    int column = 0;
    for (std::size_t start = 0; start < plain.size();) {
        const std::size_t end = std::min(plain.find(' ', plain.find_first_not_of(' ', start)), plain.size());
        std::string_view piece = std::string_view(plain).substr(start, end - start);
        if (column > indent && column + display_width(piece) > kWidth) {
            lines += '\n' + std::string(indent, ' ');
            column = indent;
            piece = trimmed(piece);
        }
        lines += piece;
        column += display_width(piece);
        start = end;
    }
    return lines + '\n';
}

Message about_flag(std::string_view flag, const Message& cause) {
    return msg("usage.about-flag", {{"flag", flag}, {"cause", cause}});
}

}  // namespace dust
