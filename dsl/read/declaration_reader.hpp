#pragma once

#include "dsl/model/ruleset_origin.hpp"
#include "dsl/values/fields.hpp"

// What a ruleset declares for its house rules to use. Each merges by name with what `rules` has.
namespace dust {

void read_counters(const RulesetLayer& layer, const Fields& ruleset, Ruleset& rules, RulesetOrigin& origin,
                   Problems& problems);
void read_definitions(const RulesetLayer& layer, const Fields& ruleset, Ruleset& rules);
void read_abilities(const RulesetLayer& layer, const Node& node, Ruleset& rules, RulesetOrigin& origin);

// The name of a counter, a definition or a field, which is `text` or part of the node's.
std::string read_identifier(const Node& node, std::string_view text);

}  // namespace dust
