#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace dust {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Rgb&) const = default;
};

// "#rgb", "#rrggbb" or an SVG colour name, in any letter case.
std::optional<Rgb> parse_colour(std::string_view text);

std::vector<std::string_view> colour_names();

}  // namespace dust
