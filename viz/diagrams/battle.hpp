#pragma once

#include "engine/state.hpp"
#include "viz/diagrams/diagram.hpp"

namespace dust {

// How any battle of a kind goes under a ruleset.
Diagram battle_diagram(const Ruleset& rules, AttackKind kind, Language language);

// The state of that diagram that a game is in, from the attack to the outcome. Before the attack it is "declared".
std::string battle_state_of(const State& state);

}  // namespace dust
