#include "viz/draw/text_metrics.hpp"

#include <algorithm>
#include <array>

#include "words/direction.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// In thousandths of the font's size, from the space to the tilde.
constexpr std::array<short, 95> kRegularAdvances{
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333,  278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667,  611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278,  556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500,  500, 334, 260, 334, 584};
constexpr std::array<short, 95> kBoldAdvances{
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584};

std::string_view first_character(std::string_view text) {
    return text.substr(0, std::find_if(text.begin() + 1, text.end(), starts_character) - text.begin());
}

// Other scripts come from whatever font has them, so their widths are generous guesses.
double advance_of(std::string_view character, Face face) {
    if (character[0] >= ' ' && character[0] <= '~') {
        return (face == Face::Bold ? kBoldAdvances : kRegularAdvances)[character[0] - ' '] / 1000.0;
    }
    const int cells = display_width(character);
    return cells == 0 ? 0 : cells > 1 || character == "…" ? 1.04 : face == Face::Bold ? 0.68 : 0.62;
}

// "3" or "3 ×", which belongs with the noun that follows.
bool ends_in_count(std::string_view text) {
    const std::string_view word = text.substr(text.rfind(' ') + 1);
    return word == "×" || (!word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos);
}

// The bytes of `text` that make the next line.
std::size_t line_length(std::string_view text, Font font, double width, double widest_word) {
    std::size_t last_break = 0;
    std::size_t last_good_break = 0;
    double used = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view character = first_character(text.substr(at));
        const double advance = advance_of(character, font.face);
        last_break = character == " " || (character.size() > 2 && advance > 1) ? at : last_break;
        last_good_break = last_break == at && !ends_in_count(text.substr(0, at)) ? at : last_good_break;
        used += advance * font.size;
        if (used > width && last_break > 0) {
            return last_good_break > 0 ? last_good_break : last_break;
        }
        if (used > std::max(width, widest_word) && at > 0) {
            return at;
        }
        at += character.size();
    }
    return text.size();
}

}  // namespace

double text_width(std::string_view text, Font font) {
    double width = 0;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        width += advance_of(character, font.face);
        text.remove_prefix(character.size());
    }
    return width * font.size;
}

std::vector<std::string> break_lines(std::string_view text, Font font, double width, int most_lines,
                                     double widest_word) {
    constexpr std::size_t kLongestLine = 1000;  // bytes, for characters that take no room
    const std::string whole = printable(shortened(text, kLongestLine * most_lines));
    std::vector<std::string> lines;
    for (std::string_view rest = trimmed(whole); !rest.empty() && std::ssize(lines) < most_lines;) {
        const std::size_t length = line_length(rest, font, width, widest_word);
        lines.push_back(in_direction_of(whole, shortened(trimmed(rest.substr(0, length)), kLongestLine)));
        rest = trimmed(rest.substr(length));
        if (!rest.empty() && std::ssize(lines) == most_lines) {
            lines.back() += "…";
        }
    }
    return lines;
}

}  // namespace dust
