#pragma once

#include <cstdint>
#include <vector>

#include "dsl/source/source.hpp"

namespace dust {

// A bracket of more than 64 KiB, where a key could start.
struct LongBracket {
    enum class Role : std::uint8_t { Root, Item, UnindentedItem, Key };

    std::size_t start;  // with its anchor and tag; for a root, that of its line
    Role role;
};

// Throws InputError for a large file that is plainly past a limit, where yaml-cpp would take seconds to get that far.
// This count may fall short, never over, and the readers make the exact one. Returns the long brackets, in order.
std::vector<LongBracket> refuse_oversized(const Source& source);

}  // namespace dust
