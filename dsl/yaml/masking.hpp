#pragma once

#include <string>
#include <string_view>

// yaml-cpp ends plain text within brackets at a '?', and refuses the surrogate pairs in which JSON writes a character
// such as an emoji. Both are hidden from it behind bytes that UTF-8 never has, so that every offset stays as it is.
namespace dust {

std::string masked(std::string text);

// The true text of a scalar that was read from masked text.
std::string unmasked(std::string_view value, bool double_quoted);

}  // namespace dust
