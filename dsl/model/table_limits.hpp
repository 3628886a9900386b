#pragma once

#include "engine/map.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// Throws InputError if the counters have too many entries, or an action too many fillings, on this map.
void check_table_limits(const Ruleset& rules, const Map& map, int players);

}  // namespace dust
