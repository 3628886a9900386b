#include "words/direction.hpp"

#include <utf8proc.h>

#include "words/text.hpp"

namespace dust {
namespace {

constexpr std::string_view kLeftToRightMark = "\u200E";

// 'L' or 'R' for each character that has a direction of its own.
std::string directions_in(std::string_view text) {
    std::string directions;
    while (!text.empty()) {
        utf8proc_int32_t point = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
        const int kind = length > 0 ? utf8proc_get_property(point)->bidi_class : 0;
        directions += kind == UTF8PROC_BIDI_CLASS_L                                     ? "L"
                      : kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL ? "R"
                                                                                        : "";
        text.remove_prefix(length > 0 ? length : 1);
    }
    return directions;
}

}  // namespace

std::string isolated(std::string name) {
    if (!is_ascii(name) && directions_in(name).find('R') != std::string::npos) {
        name.insert(0, kLeftToRightMark).append(kLeftToRightMark);
    }
    return name;
}

std::string in_direction_of(std::string_view paragraph, std::string line) {
    if (!is_ascii(line) && directions_in(line).starts_with('R') && directions_in(paragraph).starts_with('L')) {
        line.insert(0, kLeftToRightMark);
    }
    return line;
}

}  // namespace dust
