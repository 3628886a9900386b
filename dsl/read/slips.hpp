#pragma once

#include <span>

#include "dsl/yaml/tree.hpp"
#include "engine/map.hpp"
#include "engine/ruleset.hpp"

// Warnings about what has been read without an error.
namespace dust {

// `declarations` has each area's name, and `islands` are stated to have no links.
// A map that is not `shared` is a sketch for one scenario, so less is asked of it.
void warn_of_slips(const Map& map, std::span<const Node* const> declarations, const AreaSet& islands, bool shared);

// `body` has the fields that this ruleset states for the unit.
void warn_of_slips(const Ruleset& rules, UnitId unit, const Node& body);

}  // namespace dust
