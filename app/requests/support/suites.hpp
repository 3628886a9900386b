#pragma once

#include "app/requests/selection.hpp"
#include "app/requests/support/session.hpp"
#include "checkers/replay/suite.hpp"

namespace dust {

// Replays the selection, sets the conclusion of the reply, and warns of each tag that selects nothing.
Suite play_suite(const Session& session, DocumentLoader& loader, const SuiteSelection& selection, SuiteOptions options);

// The selection in all its shards, read and not played.
Suite read_whole_suite(DocumentLoader& loader, const SuiteSelection& selection, int jobs);

// For a suite with no results.
[[noreturn]] void refuse_empty(const Suite& suite, const SuiteSelection& selection);

// Puts the errors of the suite's bad files in the reply.
void report_errors(const Session& session, const Suite& suite);

}  // namespace dust
