#pragma once

#include "app/cli/output.hpp"
#include "app/requests/run.hpp"

// What several commands print of replays.
namespace dust {

// The place, the step, the rule, its sentence and the particulars.
std::string failure_text(const LocatedFailure& located_failure);

void print_actions(const std::vector<Message>& actions);
void print_rulings(const std::vector<Ruling>& rulings);
void print_coverage(const CoverageTable& coverage);
void print_never_reached(const CoverageTable& coverage);

}  // namespace dust
