#pragma once

#include <string>

#include "checkers/replay/replay.hpp"
#include "dsl/workspace/loader.hpp"

// Reading test data from text. Each throws InputError as the program would report it.
namespace dust {

std::shared_ptr<const Source> source_of(const std::string& yaml);

// The key `scenario` is added if the text lacks it.
Scenario scenario_of(const std::string& yaml);

// What differs from the standard rules, such as "{combat: {capital_lock: 10}}".
SharedRules rules_of(const std::string& yaml);

// One step, such as "attack: {from: a, to: b}", as an action in the state that a trace has reached.
Action action_of(const Scenario& scenario, const Trace& trace, const std::string& step);

}  // namespace dust
