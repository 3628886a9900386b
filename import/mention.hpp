#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dsl/source/source.hpp"

namespace dust {

// A cell, a name or a value in a file that is being imported. Its source must outlive it.
struct Mention {
    std::string text{};
    const Source* source = nullptr;
    std::size_t offset = 0;  // of its row or element; the text itself is looked for only when it is to be shown

    // With each run of white space made one space, and none at either end.
    static Mention of(std::string_view text, const Source& source, std::size_t offset);

    [[noreturn]] void fail(const Message& message) const;
    void warn(const Message& message) const;

    // Split at commas, semicolons, bars and line ends.
    std::vector<Mention> parts() const;
    // "x", "yes", "1" and so on, or a blank, "no" or "0". Nothing for any other text.
    std::optional<bool> truth() const;
    // Where `decimal_comma`, "1,250" is a little over 1 and "1.250" is refused as unclear; otherwise the reverse.
    double number(bool decimal_comma) const;
};

}  // namespace dust
