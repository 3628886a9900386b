#pragma once

#include <cstdint>

#include "engine/keywords.hpp"

namespace dust {

// The three answers of a check. One that gives up is undecided, and is never shown or exited as held.
enum class Judged : std::uint8_t { Held, Broken, Undecided };
template <>
inline constexpr auto kWords<Judged> = word_list("held", "broken", "undecided");

}  // namespace dust
