#pragma once

#include <functional>

#include "dsl/model/scenario.hpp"
#include "dsl/source/problems.hpp"
#include "dsl/yaml/tree.hpp"

namespace dust {

// A ruleset document with its `extends` resolved.
struct ResolvedRuleset {
    SharedRules rules;
    int depth = 0;  // of `extends`
};

// Gives the ruleset that an `extends` names, or for null the default one.
using FindParent = std::function<ResolvedRuleset(const Node* extends)>;

// A ruleset laid over its parent. `shared` is whether it has a file of its own, as opposed to standing in a scenario.
// Throws only if it cannot tell what the units are. Other errors go to `problems`, and leave the ruleset incomplete.
ResolvedRuleset read_ruleset(const Document& document, const Node& node, bool shared, const FindParent& find_parent,
                             Problems& problems);

}  // namespace dust
