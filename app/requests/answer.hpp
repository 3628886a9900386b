#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/requests/context.hpp"
#include "checkers/replay/failure.hpp"
#include "dsl/write/doc.hpp"
#include "words/diagnostic.hpp"

namespace dust {

// A fault is a mistake in dustcheck itself.
enum class Conclusion : std::uint8_t { Held, Failed, BadInput, Cancelled, Fault };

struct LocatedFailure {
    Failure failure;
    Location location;
};

// What every request gives back. None throws.
struct Reply {
    Conclusion conclusion = Conclusion::Held;
    std::vector<Diagnostic> errors{};
    std::vector<Diagnostic> warnings{};
    // Scenarios that had to pass for the work to be done in full, and what came of that.
    std::vector<LocatedFailure> obstacles{};
    std::vector<Message> notes{};
};

// Each question has a header with its Request, its Report, `ask` and `to_doc`.
template <class Report>
struct Answer : Reply {
    std::optional<Report> report{};  // absent if the work could not be done
};

// `code`, `message`, `file`, `line`, `column` and `range`.
Doc to_doc(const Diagnostic& diagnostic);
Doc to_doc(const std::vector<Diagnostic>& diagnostics);

// The JSON of an answer that has a report.
template <class Report>
Doc answer_doc(const Answer<Report>& answer) {
    Doc doc = to_doc(*answer.report);
    doc["warnings"] = to_doc(answer.warnings);
    return doc;
}

// For a fault of ours, with what the code said of it.
Diagnostic internal_error(std::string_view what);

}  // namespace dust
