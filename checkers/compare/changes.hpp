#pragma once

#include <algorithm>

#include "dsl/write/doc.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// A parameter, a field of a unit or a house rule in which two rulesets differ. What one of them lacks is null.
struct Change {
    std::string
        key;  // "combat.capital_lock", "units.mech.cost", "define.dice", "counters.saved.reset", or a house rule's ID
    Doc a;
    Doc b;
    bool wording_only = false;  // a label, or the text of a house rule
};

std::vector<Change> changes_between(const Ruleset& a, const Ruleset& b);

// Each is null if there is none.
template <class Entry>
const Entry* entry_called(const std::vector<Entry>& entries, const std::string& name) {
    const auto found = std::find_if(entries.begin(), entries.end(), [&](const Entry& one) { return one.name == name; });
    return found == entries.end() ? nullptr : &*found;
}
const HouseRule* house_rule_called(const Ruleset& rules, const std::string& id);
// Whether they differ at most in their wording.
bool have_same_effect(const HouseRule& one, HouseRule other);

}  // namespace dust
