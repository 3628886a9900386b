#pragma once

#include <string>

#include "app/requests/context.hpp"

namespace dust {

// Answers a question of the workbench, JSON for JSON, and never throws. Unsaved `drafts` lie over the context's files,
// and only `store` writes to those. app/web/page/src/engine/types.ts has each question and its report.
std::string answer_question(std::string_view json, const Context& context, int jobs);

// `{what, done, total}`, where `what` is the ID of a message.
std::string progress_json(const Advance& advance);

}  // namespace dust
