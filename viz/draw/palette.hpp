#pragma once

#include "viz/look.hpp"
#include "words/colours.hpp"

namespace dust {

constexpr Rgb rgb(std::uint32_t value) {
    return {static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
            static_cast<std::uint8_t>(value)};
}

inline constexpr Rgb kPaper{255, 255, 255};

struct Palette {
    Rgb ink;
    Rgb faint;  // text that matters less
    Rgb rule;   // thin frames
    Rgb panel;
    Rgb sea;
    Rgb land;
    Rgb coast;
    Rgb land_link;
    Rgb sea_link;
    Rgb sea_card;
    Rgb sea_name;
    Rgb capital;
    Rgb vk;
    Rgb group;
    Rgb alarm;  // refusals and losses
    Rgb alarm_panel;
};

const Palette& palette_of(Theme theme);

}  // namespace dust
