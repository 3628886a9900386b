#pragma once

#include <string>

#include "checkers/random.hpp"

namespace dust {

// A random ruleset with counters, triggers, new actions and permits, as YAML that is indented to stand under `rules`.
std::string scripted_rules(Random& random);

}  // namespace dust
