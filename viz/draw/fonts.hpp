#pragma once

#include <set>
#include <string>
#include <string_view>

namespace dust {

// The words of some DOT or HTML that have a character which no installed font has.
std::set<std::string> words_without_font(std::string_view markup);

}  // namespace dust
