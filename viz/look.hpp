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

enum class Paper : std::uint8_t { A4, A5, A3, Letter, Legal };
enum class Readers : std::uint8_t { Editors, Players };

template <>
inline constexpr auto kWords<Paper> = word_list("a4", "a5", "a3", "letter", "legal");
template <>
inline constexpr auto kWords<Readers> = word_list("editors", "players");

struct FigureForm {
    bool plain = false;  // an ordinary graph, to be edited
    bool bare = false;   // no title and no legend
    bool pair = false;   // a step has the positions before and after it
    bool tight = false;  // for a page, where the words stand beside it: closer together, with no note or ruling
};

// What every figure and page lets its reader choose.
struct Look {
    Theme theme = Theme::Colour;
    Language language{};
    FigureForm form{};
    Readers readers = Readers::Editors;  // players see no ID and no Lua
};

}  // namespace dust
