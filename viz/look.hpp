#pragma once

#include "engine/keywords.hpp"
#include "words/language.hpp"

namespace dust {

enum class Theme : std::uint8_t { Colour, Print };

enum class FigureType : std::uint8_t { Svg, Png, Pdf, Dot };

template <>
inline constexpr auto kWords<Theme> = word_list("colour", "print");

template <>
inline constexpr auto kWords<FigureType> = word_list("svg", "png", "pdf", "dot");

// What every figure and page lets its reader choose.
struct Look {
    Theme theme = Theme::Colour;
    Language language{};
};

}  // namespace dust
