#include "dsl/yaml/masking.hpp"

#include <utf8proc.h>

#include <array>
#include <charconv>
#include <optional>

namespace dust {
namespace {

constexpr char kMaskedQuestionMark = '\xF8';
constexpr char kMaskedBackslash = '\xF9';
constexpr std::size_t kEscapeSize = 6;  // a backslash, a 'u' and four digits

// The ten bits of the escape that starts `text`, if it is of the surrogates from `first` on.
std::optional<int> surrogate_bits(std::string_view text, int first) {
    int unit = 0;
    if (text.size() >= kEscapeSize && (text[0] == '\\' || text[0] == kMaskedBackslash) && text[1] == 'u') {
        std::from_chars(text.data() + 2, text.data() + kEscapeSize, unit, 16);
    }
    return unit >= first && unit < first + 0x400 ? std::optional(unit - first) : std::nullopt;
}

std::optional<int> character_of_pair(std::string_view text) {
    const std::optional<int> high = surrogate_bits(text, 0xD800);
    const std::optional<int> low = high ? surrogate_bits(text.substr(kEscapeSize), 0xDC00) : std::nullopt;
    return high && low ? std::optional(0x10000 + (*high << 10) + *low) : std::nullopt;
}

// "? " marks a key where an entry can start, and is left to do so.
void mask_question_marks(std::string& text) {
    bool entry_can_start = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '?' && !(entry_can_start && (at + 1 == text.size() || text[at + 1] == ' ' || text[at + 1] == '\t' ||
                                                 text[at + 1] == '\n'))) {
            text[at] = kMaskedQuestionMark;
        }
        entry_can_start = std::string_view("\n{[,").find(byte) != std::string::npos ||
                          (entry_can_start && std::string_view(" \t-?:").find(byte) != std::string::npos);
    }
}

}  // namespace

std::string masked(std::string text) {
    if (text.find('?') != std::string::npos) {
        mask_question_marks(text);
    }
    // Each step passes over what the backslash escapes, which may be another.
    for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 2)) {
        if (character_of_pair(std::string_view(text).substr(at))) {
            text[at] = text[at + kEscapeSize] = kMaskedBackslash;
        }
    }
    return text;
}

std::string unmasked(std::string_view value, bool double_quoted) {
    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const char byte = value[at];
        if (const auto character =
                byte == kMaskedBackslash && double_quoted ? character_of_pair(value.substr(at)) : std::nullopt) {
            std::array<utf8proc_uint8_t, 4> bytes{};
            text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(*character, bytes.data()));
            at += 2 * kEscapeSize - 1;
        } else {
            text += byte == kMaskedQuestionMark ? '?' : byte == kMaskedBackslash ? '\\' : byte;
        }
    }
    return text;
}

}  // namespace dust
