#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "viz/draw/dot.hpp"

namespace dust {

using Lines = std::vector<std::string>;

// All the text of a figure, with a space between its lines.
inline std::string words_in(const Canvas& canvas) {
    std::string words;
    for (const TextLine& text : canvas.texts) {
        words += text.text + ' ';
    }
    return words;
}

inline Box box_of(const TextLine& text) {
    const double width = text_width(text.text, text.font);
    return Box::around(text.at + Vec{text.centred ? 0 : width / 2, 0}, {width, 0.8 * text.font.size});
}

inline void expect_legible(const Figure& figure) {
    const std::vector<TextLine>& texts = figure.canvas.texts;
    std::vector<Box> boxes(texts.size());
    std::transform(texts.begin(), texts.end(), boxes.begin(), box_of);
    const Box page{{}, figure.canvas.size};
    for (std::size_t one = 0; one < texts.size(); ++one) {
        ASSERT_TRUE(page.contains(boxes[one].low) && page.contains(boxes[one].high))
            << figure.title << ": " << texts[one].text;
        for (std::size_t other = 0; other < one; ++other) {
            if (boxes[one].overlap(boxes[other]) > 0) {
                FAIL() << figure.title << ": " << texts[one].text << " overlaps " << texts[other].text;
            }
        }
    }
}

}  // namespace dust
