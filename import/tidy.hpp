#pragma once

#include "engine/map.hpp"

namespace dust {

// A map as a file for people to edit: its long lists are broken into lines, and a blank line parts its sections.
std::string tidy_yaml(const Map& map);

}  // namespace dust
