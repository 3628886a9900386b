#pragma once

#include "app/cli/command.hpp"
#include "checkers/replay/suite.hpp"

// The results of replays, as text for people and as JSON.
namespace dust {

// The place, the step, the rule, its sentence and the particulars. `source` may be null.
std::string failure_text(const Failure& failure, const std::string& file, const Source* source);

// Each step of a trace that has frames, with the rules that applied.
void print_narration(const Scenario& scenario, const Trace& trace);

// Each action of a scenario in a line, up to the one that fails.
void print_steps(const Scenario& scenario);

void print_rulings(const std::vector<Ruling>& rulings);

void print_coverage(const CoverageTable& coverage);
void print_never_reached(const CoverageTable& coverage);

Doc result_doc(const Result& result);

// For a suite with no results.
std::string why_no_scenario(const Suite& suite, const std::vector<std::string>& paths);

Exit exit_for(const Suite& suite);

}  // namespace dust
