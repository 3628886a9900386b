#pragma once

#include <cstdint>
#include <string>
#include <tuple>

#include "words/language.hpp"

namespace dust {

// Lines and characters, counted from 1. The end is just past the last character. All are 0 for a whole file.
struct Range {
    int line = 0;
    int column = 0;
    int end_line = 0;
    int end_column = 0;

    auto operator<=>(const Range&) const = default;
};

struct Location {
    std::string file{};  // empty for what is in no file
    Range range{};
    std::string excerpt{};  // the line with its number, and a caret under it

    bool operator==(const Location&) const = default;
    bool operator<(const Location& other) const { return std::tie(file, range) < std::tie(other.file, other.range); }
};

// An error is input that is not understood, and a warning is of what is legal but likely a slip. An internal error is
// a fault of ours.
enum class Severity : std::uint8_t { Error, Warning, Internal };
template <>
inline constexpr auto kWords<Severity> = word_list("error", "warning", "internal");
template <>
inline constexpr std::string_view kWordGroup<Severity> = "severity";

struct Diagnostic {
    Message message;
    Location location{};
    Severity severity = Severity::Error;

    // The same in every language, such as "yaml.duplicate-key".
    // A message that only leads up to its argument `cause` has the code of that.
    std::string code() const;

    bool operator==(const Diagnostic&) const = default;
};

// "file:line:column: text", then the excerpt. It ends with a newline.
std::string located(const Location& location, std::string_view text);
// The same, with "error: " or "warning: " before the message.
std::string report(const Diagnostic& diagnostic, const Language& language);

}  // namespace dust
