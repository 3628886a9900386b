#pragma once

#include "engine/state.hpp"
#include "viz/diagrams/diagram.hpp"

namespace dust {

// The states of setup and of a round. A phase that the ruleset leaves with nothing to do is not among them.
Diagram phase_diagram(const Ruleset& rules, Language language);

// The state of that diagram that a game is in.
std::string phase_state_of(const State& state);

}  // namespace dust
