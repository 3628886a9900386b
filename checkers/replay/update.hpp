#pragma once

#include "checkers/replay/suite.hpp"

namespace dust {

// Rewrites the `expect` values of a file's selected scenarios that differ from what play gives, and returns how many.
// What it cannot rewrite, and what it cannot read, is left for a run to report.
int update_file(const std::string& path, DocumentLoader& loader, const SuiteOptions& options);

}  // namespace dust
