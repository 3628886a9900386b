#pragma once

#include "checkers/random.hpp"
#include "engine/map.hpp"

namespace dust {

// A map of `size` areas or a few more. Each of `names` is both an area and a group in it.
Map random_map(Random& random, int size, const std::vector<std::string>& names);

}  // namespace dust
