#include "viz/draw/palette.hpp"

namespace dust {
namespace {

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
                                 .group = rgb(0xe3cdf2),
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
                                .group = rgb(0xd9d9d9),
                                .alarm = rgb(0x000000),
                                .alarm_panel = kPaper};

}  // namespace

const Palette& palette_of(Theme theme) {
    return theme == Theme::Print ? kPrintPalette : kColourPalette;
}

}  // namespace dust
