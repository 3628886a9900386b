#include "viz/draw/player_style.hpp"

#include <algorithm>

#include "words/text.hpp"

namespace dust {
namespace {

// After the palette of Okabe and Ito, whose colours stay apart in the common kinds of colour blindness.
constexpr std::array<std::pair<std::string_view, Rgb>, 7> kSafeColours{{{"red", rgb(0xc8440c)},
                                                                        {"blue", rgb(0x0068a8)},
                                                                        {"green", rgb(0x00916a)},
                                                                        {"yellow", rgb(0xf0e442)},
                                                                        {"purple", rgb(0xc98bc9)},
                                                                        {"orange", rgb(0xf0a21c)},
                                                                        {"black", rgb(0x24272b)}}};
constexpr PerPlayer<Rgb> kSeatGreys{rgb(0x000000), kPaper, rgb(0x585858), rgb(0xa8a8a8), rgb(0x303030), rgb(0x808080)};

PlayerStyle style_from(Rgb fill, Theme theme) {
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
    return with_capital_letter(std::string(shown.begin(), end));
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

PlayerStyles player_styles(const Scenario& scenario, const std::vector<std::string>& names, Theme theme) {
    const PerPlayer<Rgb> colours = theme == Theme::Print ? kSeatGreys : seat_colours(scenario);
    PlayerStyles styles;
    styles[kNeutral] = style_from(rgb(0xdcdcdc), theme);
    styles[kNeutral].edge = rgb(0x787878);
    styles[kNeutral].initial = "–";
    const std::vector<std::string> initials = initials_of(names);
    for (PlayerId player = 0; player < std::ssize(names); ++player) {
        styles[player] = style_from(colours[player], theme);
        styles[player].initial = initials[player];
    }
    return styles;
}

}  // namespace dust
