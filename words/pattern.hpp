#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// The placeholders in the texts of the catalogues.
//   {name}                    the argument
//   {name:die/dice}           its number, then the form of the noun that goes with that
//   {name:0=none|sea=wet|dry} the text for that number or word, or else the last; each may hold placeholders
// Other braces, as in {tank: 2}, are text.
namespace dust {

// What an argument comes to in one language.
struct Filling {
    std::function<std::string()> text;  // a choice does not ask for it
    std::string label;                  // that a choice goes by
    int plural_form = 0;
};

// What is filled in is never expanded again.
std::string fill_pattern(std::string_view pattern, const std::function<Filling(std::string_view name)>& look_up);

// The names of the placeholders, within choices too, in order and each once.
std::vector<std::string_view> placeholders_in(std::string_view pattern);

}  // namespace dust
