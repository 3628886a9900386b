#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Measuring text with the metrics that Arial, Helvetica and Liberation Sans share. No font is opened, so a figure's
// layout is the same on every machine.
namespace dust {

enum class Face : std::uint8_t { Regular, Bold, Italic };

struct Font {
    double size = 12;
    Face face = Face::Regular;

    auto operator<=>(const Font&) const = default;
};

double text_width(std::string_view text, Font font);

// Printable lines no wider than `width`. A word is broken only if it is wider than `widest_word`, and what does not
// fit in `most_lines` gives way to an ellipsis. A count stays with its noun if it can.
std::vector<std::string> break_lines(std::string_view text, Font font, double width, int most_lines,
                                     double widest_word = 0);

}  // namespace dust
