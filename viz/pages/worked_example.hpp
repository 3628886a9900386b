#pragma once

#include "viz/map/illustrator.hpp"
#include "viz/pages/book.hpp"
#include "viz/pages/examples.hpp"
#include "viz/pages/paper.hpp"

namespace dust {

inline std::string example_anchor(int number) {
    return "example-" + std::to_string(number);
}

using SaveFigure = std::function<BookFigure(const Figure&, const RichText& description)>;

// A scenario told step by step, beside a figure of the step that matters.
Book worked_example(const RuleUse& use, Rule rule, int number, const Look& look, const Plates& plates,
                    const SaveFigure& save);

}  // namespace dust
