#pragma once

#include "dsl/model/scenario.hpp"
#include "dsl/workspace/loader.hpp"
#include "dsl/yaml/tree.hpp"

namespace dust {

// What it returns is incomplete if it adds to `problems`.
Scenario read_scenario(const Document& document, DocumentLoader& loader, Problems& problems);

// A scenario's tags, which can be read even if the rest cannot.
std::vector<std::string> read_tags(const Node& root);

// Why a game of these rules cannot start at the deal; empty if it can.
std::string why_no_deal(const Ruleset& rules, int players);

}  // namespace dust
