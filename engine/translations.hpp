#pragma once

#include <string>
#include <utility>
#include <vector>

namespace dust {

// A user's text by the code of its language, in the order written. Empty where it was not given by language. The plain
// text that stands beside one of these is the English, or else the first.
using Translations = std::vector<std::pair<std::string, std::string>>;

}  // namespace dust
