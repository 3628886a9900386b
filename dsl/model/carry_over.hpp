#pragma once

#include <optional>
#include <string_view>

#include "engine/position.hpp"

// Counters and actions go by their places in a ruleset. These find them in another, by name.
namespace dust {

// Its entries must be indexed alike, too.
std::optional<int> same_counter(const Counter& counter, const Ruleset& rules);
std::optional<Rule> action_named(std::string_view name, const Ruleset& rules);

// Without the counters and the spent actions that `to` lacks.
Position carried_over(Position position, const Ruleset& from, const Ruleset& to);

}  // namespace dust
