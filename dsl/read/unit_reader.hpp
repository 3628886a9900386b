#pragma once

#include "dsl/source/problems.hpp"
#include "dsl/values/values.hpp"
#include "engine/parameters.hpp"

namespace dust {

inline constexpr auto kNewUnitKeys = word_list("terrain", "cost", "dice", "supply");

// A ruleset's `units`: changes to those that `rules` has, and new ones after them.
// Throws only if it cannot tell what the units are.
void read_unit_types(const Node& node, Ruleset& rules, Problems& problems);

// The value of a setting that is a number, a switch or a choice.
template <class Owner>
int read_setting(const Node& node, const Setting<Owner>& setting) {
    switch (setting.kind) {
        case ValueKind::Switch: return read_switch(node) ? 1 : 0;
        case ValueKind::Choice: return read_choice(node, setting.choices, msg("noun.option", {{"key", setting.key}}));
        default: return read_count(node);
    }
}

}  // namespace dust
