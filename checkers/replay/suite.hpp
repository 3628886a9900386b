#pragma once

#include <set>

#include "checkers/parallel.hpp"
#include "checkers/replay/replay.hpp"
#include "dsl/workspace/loader.hpp"

// Replaying all the scenarios of some files and folders.
namespace dust {

enum class Status : std::uint8_t { Passed, Failed, Error };

template <>
inline constexpr auto kWords<Status> = word_list("passed", "failed", "error");

// Of one scenario, or of a document or file that could not be read.
struct Result {
    std::string name;
    std::string file;
    Status status{};
    int document = 0;  // its position in the file, from 0
    int steps = 0;
    std::shared_ptr<const Failure> failure{};
    std::vector<Diagnostic> errors{};
    std::shared_ptr<const Source> source{};  // of a failure
    // These two only with `keep_traces`, and for a scenario that was played.
    std::shared_ptr<const Scenario> scenario{};
    std::shared_ptr<const Trace> trace{};
    double seconds = 0;  // to read and play it
};

struct SuiteOptions {
    std::string filter{};             // part of the name
    std::vector<std::string> tags{};  // any of them
    Shard shard{};
    int jobs = 1;
    bool only_read = false;  // a scenario passes if it can be read
    bool keep_traces = false;
    bool keep_steps = true;  // in the scenario that is kept with a trace
    ReplayOptions replay{};
    Progress progress{};

    bool selects(const std::string& name, const std::vector<std::string>& its_tags) const;
};

struct Suite {
    std::vector<Result> results;  // in the order of the files
    CoverageTable coverage;
    // These two are validated, and have no results.
    int rulesets = 0;
    int maps = 0;
    int left_out = 0;            // scenarios that the filter or the tags did not select
    std::set<std::string> tags;  // of all its scenarios, selected or not

    int count(Status status) const;
    int other_documents() const { return rulesets + maps; }
};

// One bad file or failure does not stop the others.
Suite run_suite(const std::vector<std::string>& paths, DocumentLoader& loader, const SuiteOptions& options);

// The same for files that have been read.
Suite run_suite(const std::vector<std::shared_ptr<const Source>>& sources, DocumentLoader& loader,
                const SuiteOptions& options);

}  // namespace dust
