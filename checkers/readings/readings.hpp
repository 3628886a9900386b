#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checkers/parallel.hpp"
#include "checkers/readings/contrast.hpp"

namespace dust {

// Whether what a scenario comes to depends on a guess.

struct GuessedValue {
    std::string key;
    std::string value;
    std::string in_force;
};

// An alternative that changes the course of the scenario.
struct Difference {
    GuessedValue change;
    std::vector<GuessedValue> only_with;  // the fewest others that it needs
    Message rule;                         // as it then reads; empty for a field of a unit
    std::vector<Contrast> contrasts;      // at least one
    Message failure;                      // of the scenario under all of those; empty if it passes
};

struct Readings {
    int count = 0;                          // all of which were compared, including the one in force
    int last_step = 0;                      // that was compared
    std::vector<Difference> differences{};  // by step, those that matter alone first
    std::vector<std::string> depends_on{};  // the keys in them, and the deck's, in the order of the ruleset
    std::optional<int> missing_card{};      // the first step that is refused a card which another deck could have
};

// Throws InputError for an expression that has no value under the scenario's own rules.
Readings compare_readings(const Scenario& scenario, int jobs = 1, const Progress& progress = {});

}  // namespace dust
