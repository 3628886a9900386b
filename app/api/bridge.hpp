#pragma once

#include <dustcheck/dustcheck.hpp>

#include "app/requests/run.hpp"

// Between the public types and our own.
namespace dustcheck {

// Throws Error for a language that we lack.
dust::Context context_for(const Options& options);

// As the program would print them.
std::string text_of(const std::vector<dust::Diagnostic>& diagnostics, const dust::Language& language);

// No exception of our own types leaves the library.
template <class Report>
Report report_of(dust::Answer<Report> answer, const dust::Context& context) {
    if (context.strict && !answer.warnings.empty()) {
        throw Error(text_of(answer.warnings, context.language) + text_of(answer.errors, context.language));
    }
    if (!answer.report) {
        throw Error(text_of(answer.errors, context.language));
    }
    return std::move(*answer.report);
}

// What stands for the path of YAML in memory.
inline constexpr const char* kTextName = "<text>";
Options with_text(Options options, const std::string& yaml);

dust::RunRequest run_request(const std::string& path, const Options& options);
Result public_result(const dust::Result& result, const dust::Language& language);

}  // namespace dustcheck
