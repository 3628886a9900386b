#pragma once

#include "dsl/write/doc.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// A parameter, a field of a unit or a house rule in which two rulesets differ. What one of them lacks is null.
struct Change {
    std::string key;  // "combat.capital_lock", "units.mech.cost", "units.walker", or a house rule's ID
    Doc a;
    Doc b;
    bool wording_only = false;  // a label, or the text of a house rule
};

std::vector<Change> changes_between(const Ruleset& a, const Ruleset& b);

// Null if there is none.
const HouseRule* house_rule_called(const Ruleset& rules, const std::string& id);
// Whether they differ at most in their wording.
bool have_same_effect(const HouseRule& one, HouseRule other);

}  // namespace dust
