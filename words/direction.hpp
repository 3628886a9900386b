#pragma once

#include <string>
#include <string_view>

// Keeping our left-to-right sentences in order round names in Arabic, Hebrew and the like.
namespace dust {

// For use in a sentence. A right-to-left name gets an invisible mark at each end, so that it turns neither the sentence
// nor the numbers and names beside it. Marks are used because Pango ignores isolates in choosing a line's direction.
std::string isolated(std::string name);

// Each line is set on its own, and would take its direction from its own first letter, not from the paragraph's.
std::string in_direction_of(std::string_view paragraph, std::string line);

}  // namespace dust
