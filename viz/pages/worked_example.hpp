#pragma once

#include "viz/map/illustrator.hpp"
#include "viz/pages/book.hpp"
#include "viz/pages/examples.hpp"

namespace dust {

inline std::string example_anchor(int number) {
    return "example-" + std::to_string(number);
}

// A scenario told step by step, with a figure of the step that matters. `save` gives the path of a figure's file.
Book worked_example(const RuleUse& use, Rule rule, int number, const Look& look,
                    const std::function<std::string(const Figure&)>& save);

}  // namespace dust
