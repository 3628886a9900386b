#pragma once

#include <string_view>
#include <vector>

#include "dsl/read/ruleset_reader.hpp"

// The rulesets and maps that are embedded in the program.
namespace dust {

inline constexpr std::string_view kStandard = "standard";
inline constexpr std::string_view kWorld = "world";

// Each is read once, when it is first asked for.
const SharedRules& standard_rules();
const std::shared_ptr<const Map>& world_map();
// For a command that has no scenario: the ruleset's `map`, or else the world.
const std::shared_ptr<const Map>& default_map(const Ruleset& rules);

std::vector<std::string_view> built_in_rulesets();

// The YAML of a built-in; empty if none has that name.
std::string_view built_in_ruleset_text(std::string_view name);
std::string_view built_in_map_text(std::string_view name);

}  // namespace dust
