#pragma once

#include "dsl/model/ruleset_origin.hpp"
#include "dsl/model/scenario.hpp"
#include "dsl/source/problems.hpp"
#include "dsl/yaml/tree.hpp"

namespace dust {

struct ReferencedRules {
    SharedRules rules;
    TableDefaults defaults;  // of the rulesets that the scenario names, whatever takes their place
};

// Finds a scenario's `rules` and `map`: a built-in name, a path, the thing itself, or null for the default.
// Each goes on past the errors of an inline one where it can, and adds those to `problems`.
class References {
public:
    virtual ~References() = default;
    virtual ReferencedRules ruleset(const Document& document, const Node* node, Problems& problems) = 0;
    virtual std::shared_ptr<const Map> map(const Node* node, Problems& problems) = 0;
};

// What it returns is incomplete if it adds to `problems`.
Scenario read_scenario(const Document& document, References& references, Problems& problems);

std::vector<std::string> read_player_names(const Node& node);

// A scenario's tags, which can be read even if the rest cannot.
std::vector<std::string> read_tags(const Node& root);

// Why a game of these rules cannot start at the deal; empty if it can.
Message why_no_deal(const Ruleset& rules, int players);

}  // namespace dust
