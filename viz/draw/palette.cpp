#include "viz/draw/palette.hpp"

#include <algorithm>

#include "viz/words/words.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr Rgb rgb(std::uint32_t value) {
    return {static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
            static_cast<std::uint8_t>(value)};
}

constexpr Palette kColourPalette{.ink = rgb(0x1d2228),
                                 .faint = rgb(0x59616b),
                                 .rule = rgb(0x9aa3ab),
                                 .panel = rgb(0xf3f4f5),
                                 .sea = rgb(0xcfe4f0),
                                 .land = rgb(0xf1e7cb),
                                 .coast = rgb(0xb3a179),
                                 .land_link = rgb(0x7d6b45),
                                 .sea_link = rgb(0x4c86ab),
                                 .sea_card = rgb(0xeef6fb),
                                 .sea_name = rgb(0x174a6b),
                                 .capital = rgb(0xf6c515),
                                 .vk = rgb(0x19c2a8),
                                 .alarm = rgb(0xb3122b),
                                 .alarm_panel = rgb(0xfdf0f1)};

constexpr Palette kPrintPalette{.ink = rgb(0x000000),
                                .faint = rgb(0x404040),
                                .rule = rgb(0x808080),
                                .panel = rgb(0xf2f2f2),
                                .sea = kPaper,
                                .land = rgb(0xe6e6e6),
                                .coast = rgb(0x808080),
                                .land_link = rgb(0x303030),
                                .sea_link = rgb(0x505050),
                                .sea_card = kPaper,
                                .sea_name = rgb(0x000000),
                                .capital = rgb(0x000000),
                                .vk = rgb(0x909090),
                                .alarm = rgb(0x000000),
                                .alarm_panel = kPaper};

// After the palette of Okabe and Ito, whose colours stay apart in the common kinds of colour blindness.
constexpr std::array<std::pair<std::string_view, Rgb>, 7> kSafeColours{{{"red", rgb(0xc8440c)},
                                                                        {"blue", rgb(0x0068a8)},
                                                                        {"green", rgb(0x00916a)},
                                                                        {"yellow", rgb(0xf0e442)},
                                                                        {"purple", rgb(0xc98bc9)},
                                                                        {"orange", rgb(0xf0a21c)},
                                                                        {"black", rgb(0x24272b)}}};
constexpr PerPlayer<Rgb> kSeatGreys{rgb(0x000000), kPaper, rgb(0x585858), rgb(0xa8a8a8), rgb(0x303030), rgb(0x808080)};

Livery livery_from(Rgb fill, Theme theme) {
    const double lightness = 0.299 * fill.red + 0.587 * fill.green + 0.114 * fill.blue;
    const Rgb dark = palette_of(theme).ink;
    if (lightness < 140) {
        return {fill, kPaper, theme == Theme::Print ? dark : fill, ""};
    }
    const auto dim = [&](std::uint8_t part) { return static_cast<std::uint8_t>(part * 115 / lightness); };
    return {fill, dark, theme == Theme::Print ? dark : Rgb{dim(fill.red), dim(fill.green), dim(fill.blue)}, ""};
}

std::optional<Rgb> chosen_colour(const Scenario& scenario, PlayerId player) {
    if (!scenario.colours[player].empty()) {
        return parse_colour(scenario.colours[player]);
    }
    for (const auto& [name, colour] : kSafeColours) {
        if (same_word(name, scenario.players[player])) {
            return colour;
        }
    }
    return parse_colour(scenario.players[player]);
}

PerPlayer<Rgb> seat_colours(const Scenario& scenario) {
    PerPlayer<std::optional<Rgb>> chosen{};
    for (PlayerId player = 0; player < std::ssize(scenario.players); ++player) {
        chosen[player] = chosen_colour(scenario, player);
    }
    PerPlayer<Rgb> colours{};
    for (PlayerId player = 0; player < kMaxPlayers; ++player) {
        for (const auto& safe : kSafeColours) {
            if (!chosen[player] && std::find(chosen.begin(), chosen.end(), safe.second) == chosen.end()) {
                chosen[player] = safe.second;
            }
        }
        colours[player] = chosen[player].value_or(kPaper);
    }
    return colours;
}

std::string first_letters(const std::string& name, int count) {
    const std::string shown = printable(name);
    auto end = shown.begin();
    for (int letter = 0; letter < count && end != shown.end(); ++letter) {
        end = std::find_if(end + 1, shown.end(), starts_character);
    }
    return capitalised({shown.begin(), end});
}

// One letter, or two for names that start alike. If that is not enough, the seats are A, B, C and so on: a digit
// would be read as a count.
std::vector<std::string> initials_of(const std::vector<std::string>& names) {
    const auto shares = [&](const std::string& name, int letters) {
        return std::count_if(names.begin(), names.end(), [&](const std::string& other) {
                   return same_word(first_letters(other, letters), first_letters(name, letters));
               }) > 1;
    };
    const bool by_seat = std::any_of(names.begin(), names.end(), [&](const std::string& name) {
        return shares(name, 2) || (shares(name, 1) && display_width(first_letters(name, 2)) > 2);
    });
    std::vector<std::string> initials(names.size());
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        initials[seat] = by_seat ? std::string(1, static_cast<char>('A' + seat))
                                 : first_letters(names[seat], shares(names[seat], 1) ? 2 : 1);
    }
    return initials;
}

}  // namespace

const Palette& palette_of(Theme theme) {
    return theme == Theme::Print ? kPrintPalette : kColourPalette;
}

Liveries liveries_of(const Scenario& scenario, const std::vector<std::string>& names, Theme theme) {
    const PerPlayer<Rgb> colours = theme == Theme::Print ? kSeatGreys : seat_colours(scenario);
    Liveries liveries;
    liveries[kNeutral] = livery_from(rgb(0xdcdcdc), theme);
    liveries[kNeutral].edge = rgb(0x787878);
    liveries[kNeutral].initial = "–";
    const std::vector<std::string> initials = initials_of(names);
    for (PlayerId player = 0; player < std::ssize(names); ++player) {
        liveries[player] = livery_from(colours[player], theme);
        liveries[player].initial = initials[player];
    }
    return liveries;
}

}  // namespace dust
