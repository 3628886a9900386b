#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dust {

// A number as it is written in an expression. A minus sign before it is no part of it.
struct Numeral {
    std::string_view text;  // it points into the code
    double value = 0;
};

std::vector<Numeral> numerals_in(const std::string& code);

}  // namespace dust
