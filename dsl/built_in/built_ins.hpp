#pragma once

#include <string_view>
#include <vector>

#include "dsl/read/ruleset_reader.hpp"

// The rulesets and maps that are embedded in the program.
namespace dust {

inline constexpr std::string_view kStandard = "standard";
inline constexpr std::string_view kWorld = "world";
// The parent that recipes share, which is no recipe itself.
inline constexpr std::string_view kRecipeTerms = "recipe-terms";

// Each is read once, when it is first asked for.
const SharedRules& standard_rules();
const std::shared_ptr<const Map>& world_map();
// For a command that has no scenario: the ruleset's `map`, or else the world.
const std::shared_ptr<const Map>& default_map(const Ruleset& rules);

// `standard` and the whole variants; the recipes; and both.
std::vector<std::string_view> built_in_rulesets();
std::vector<std::string_view> recipe_names();
std::vector<std::string_view> built_in_rulesets_and_recipes();

// The YAML of a built-in; empty if none has that name.
std::string_view built_in_ruleset_text(std::string_view name);
std::string_view built_in_map_text(std::string_view name);
// The same, of a recipe or their parent alone.
std::string_view recipe_text(std::string_view name);

}  // namespace dust
