#pragma once

#include "dsl/model/scenario.hpp"
#include "dsl/write/doc.hpp"

// The parts of the answer to a ViewRequest.
namespace dust {

// The players, units, counters and rules of a scenario, with how each looks.
Doc table_view(const Scenario& scenario);

// A map laid out to be played on. If its key is `known`, only that.
Doc board_view(const Map& map, const std::string& known);

// A map in its own units, to be edited.
Doc plan_view(const Map& map);

// The state after a step, what may follow, and the steps nearby. An expression with no value goes to `errors`.
Doc play_view(const Scenario& scenario, int step, std::vector<Diagnostic>& errors);

// Each setting with its value and its rule.
Doc ruleset_view(const Ruleset& rules);

}  // namespace dust
