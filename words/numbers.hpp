#pragma once

#include <cstdint>
#include <string>

// Numbers as people read them.
namespace dust {

// "1,234,567"
inline std::string with_commas(std::int64_t count) {
    std::string text = std::to_string(count);
    for (auto at = std::ssize(text) - 3; at > (count < 0 ? 1 : 0); at -= 3) {
        text.insert(at, ",");
    }
    return text;
}

}  // namespace dust
