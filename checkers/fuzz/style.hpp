#pragma once

#include "checkers/sample/play_style.hpp"

namespace dust {

PlayStyle generate_style(std::uint64_t seed);

}  // namespace dust
