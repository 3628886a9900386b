#pragma once

#include "dsl/model/ruleset_origin.hpp"
#include "dsl/model/scenario.hpp"
#include "dsl/values/fields.hpp"

namespace dust {

// Applies a ruleset's `drop`, and then its lists of house rules, to those that it inherits.
void read_house_rules(const RulesetLayer& layer, const Fields& ruleset, std::vector<HouseRule>& house,
                      RulesetOrigin& origin, Problems& problems);

// Of the built-in rules that a permit may name.
std::vector<std::string_view> waivable_ids();

inline ExpressionOrigin origin_at(const RulesetLayer& layer, const Node& node) {
    return {layer.document->source, node.place, !layer.name.empty()};
}

// An expression or a `do` of a ruleset. It is checked once the ruleset is finished, since a later layer may declare
// what it names.
Expression read_rule_code(const RulesetLayer& layer, const Node& node);

// Checks the syntax and the variables. Names in strings are checked once there is a game to check them against.
Expression read_expression(const Document& document, const Node& node, bool shared);

}  // namespace dust
