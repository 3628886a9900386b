#include "app/cli/page_suite.hpp"

#include "app/cli/figure_flags.hpp"
#include "app/cli/output.hpp"
#include "app/cli/results.hpp"
#include "words/legacy.hpp"

namespace dust {

void PageSuite::declare(Flags& flags, bool required, const std::string& help) {
    flags.arguments("PATH", paths_, help).required = required;
    flags.text("--filter", "TEXT", options_.filter, "Only the scenarios with this in their name");
    flags.texts("--tag", "T", options_.tags, "Only the scenarios with this tag; give it again for any of several");
    rules_.declare(flags);
    declare_jobs(flags, options_.jobs);
    declare_format(flags, format_);
}

Suite PageSuite::play() {
    options_.keep_traces = options_.replay.keep_frames = true;
    Suite suite = run_suite(paths_, rules_.loader(), options_);
    if (suite.results.empty() && !paths_.empty()) {
        throw InputError("", why_no_scenario(suite, paths_));
    }
    for (const Result& result : suite.results) {
        std::for_each(result.errors.begin(), result.errors.end(), print_error);
    }
    return suite;
}

void PageSuite::print_summary(const Suite& suite, const std::vector<std::filesystem::path>& files,
                              const std::string& last_line) const {
    const int errors = suite.count(Status::Error);
    if (!prints_text()) {
        Doc doc = written_doc(files);
        doc["passed"] = suite.count(Status::Passed);
        doc["failed"] = suite.count(Status::Failed);
        doc["errors"] = errors;
        print_json(doc);
        return;
    }
    if (errors > 0) {
        print_line(counted(errors, "document") + " could not be read", Style::Bad);
    }
    print_line(last_line);
}

}  // namespace dust
