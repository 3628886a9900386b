#pragma once

#include "app/cli/output.hpp"
#include "app/requests/lines.hpp"
#include "app/requests/run.hpp"
#include "app/requests/saved_file.hpp"

// What several commands print of replays.
namespace dust {

// The place, the step, the rule, its sentence and the particulars.
std::string failure_text(const LocatedFailure& located_failure);

void print_lines(std::span<const ReportLine> lines);
void print_actions(const std::vector<Message>& actions);
void print_rulings(const std::vector<Ruling>& rulings);
// It is for pasting, so no line is broken.
void print_yaml(const std::string& yaml, int indent);
// The line `written`, or else the scenario itself.
void print_saved(const SavedFile& saved, const Message& written);
void print_coverage(const CoverageTable& coverage);
void print_never_reached(const CoverageTable& coverage);

}  // namespace dust
