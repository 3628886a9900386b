#pragma once

#include "engine/map.hpp"
#include "engine/ruleset.hpp"

namespace dust {

struct MarkedGroup {
    Group group;
    std::string letter;
};

// All the groups of a map, or of `world` those that the rules name. Each has its initial, or if two start alike, all
// have A, B, C.
std::vector<MarkedGroup> groups_to_mark(const Map& map, const Ruleset& rules);

}  // namespace dust
