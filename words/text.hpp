#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "words/message.hpp"

// Comparing and showing users' words, in any script.
namespace dust {

// Emscripten's library lacks this constructor.
inline std::string_view text_between(const char* first, const char* end) {
    return {first, static_cast<std::size_t>(end - first)};
}

constexpr bool starts_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

bool is_ascii(std::string_view text);
std::string_view trimmed(std::string_view text);

// The form in which words are compared: letter case, the composition of accents and the kind of space play no part.
std::string folded(std::string_view text);
bool same_word(std::string_view one, std::string_view other);
// Whether `part` is somewhere in `text`, compared in that form.
bool contains_words(std::string_view text, std::string_view part);

// Printable text for XML and HTML, between tags or in an attribute. It keeps its line ends.
std::string xml_escaped(std::string_view text);

// Valid UTF-8 on one line, with nothing that a terminal would obey or that XML forbids.
std::string printable(std::string_view text);

// The start of a long text, with "..." for the rest.
std::string shortened(std::string_view text, std::size_t max_bytes);

// In quotes, and shortened if need be.
std::string in_quotes(std::string_view text);

// "a, b, c"
std::string joined(const std::vector<std::string>& items, std::string_view separator = ", ");
std::string with_capital_letter(std::string_view text);
// A paragraph broken into lines, each after the first indented by `indent`.
std::string wrapped(std::string_view text, int indent);
// In terminal cells.
int display_width(std::string_view text);

struct Suggestion {
    std::string_view word;  // empty if there were no candidates
    bool close = false;     // near enough to be a slip of the hand
};

Suggestion nearest_word(std::string_view text, std::span<const std::string_view> candidates);

// Whether `text` is one stroke of the keyboard away from a candidate.
bool is_slip(std::string_view text, std::span<const std::string_view> candidates);

// "did you mean 'paris'?", or nothing if no candidate is near.
Message did_you_mean(std::string_view text, std::span<const std::string_view> candidates);
// The same, or else the candidates to choose from.
Message suggestion_for(std::string_view text, std::span<const std::string_view> candidates);
// "unknown area 'parris'", and that suggestion unless there is a better `hint`.
Message unknown_word(const Message& noun, std::string_view text, std::span<const std::string_view> candidates,
                     const Message& hint = {});
// "--focus: unknown area 'parris'"
Message about_flag(std::string_view flag, const Message& cause);

}  // namespace dust
