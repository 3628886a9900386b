#pragma once

#include <string>
#include <string_view>

namespace dust {

inline std::string with_all_replaced(std::string_view text, std::string_view old, std::string_view replacement) {
    std::string changed;
    for (auto found = text.find(old); found != std::string_view::npos; found = text.find(old)) {
        changed.append(text.substr(0, found)).append(replacement);
        text.remove_prefix(found + old.size());
    }
    return changed.append(text);
}

}  // namespace dust
