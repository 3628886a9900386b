#include "app/requests/run.hpp"

#include <algorithm>
#include <utility>

#include "app/requests/support/suites.hpp"
#include "checkers/replay/update.hpp"
#include "dsl/write/writers.hpp"

namespace dust {
namespace {

// What is rewritten is noted at once, so that it is told even if a later file stops the request.
void update_files(const Session& session, const RunRequest& request) {
    if (!request.suite.rules.empty()) {
        refuse_request(msg("update.with-rules"));
    }
    if (request.suite.reads_standard_input()) {
        refuse_request(msg("update.standard-input"));
    }
    const Shard& shard = request.shard;
    const std::vector<std::string> files = session.workspace().find_yaml_files(request.suite.paths);
    if (std::ssize(files) < shard.count && shard.count > 1) {
        refuse_request(msg("update.too-many-shards"));
    }
    DocumentLoader loader = session.loader({});
    const Progress progress = session.progress(msg("progress.files"));
    const std::int64_t share = shard.share_of(std::ssize(files));
    for (std::int64_t rank = 0; rank < share; ++rank) {
        const std::string& file = files[shard.item(rank)];
        if (const int values = update_file(file, loader, {.filter = request.suite.filter, .tags = request.suite.tags});
            values > 0) {
            session.reply().notes.push_back(msg("update.done", {{"values", values}, {"file", file}}));
        }
        if (progress) {
            progress(rank + 1, share);
        }
    }
}

// An empty share is fine, but a suite that is empty in every shard is a mistake.
bool other_shards_have_any(const RunRequest& request, DocumentLoader& loader) {
    if (request.shard.count == 1 || request.suite.reads_standard_input()) {
        return request.shard.count > 1;
    }
    return !read_whole_suite(loader, request.suite, request.jobs).results.empty();
}

Doc failure_doc(const Failure& failure) {
    Doc doc = Doc::mapping({{"step", failure.step},
                            {"line", failure.place.line},
                            {"kind", word(failure.kind)},
                            {"rules", Doc::list_of(failure.rules())},
                            {"message", failure.message()}});
    Doc mismatches = Doc::list();
    for (const Mismatch& mismatch : failure.mismatches) {
        mismatches.add(
            Doc::mapping({{"what", mismatch.what}, {"expected", mismatch.expected}, {"actual", mismatch.actual}}));
    }
    doc.set_unless_empty("mismatches", mismatches);
    return doc;
}

Doc result_doc(const Result& result) {
    Doc doc = Doc::mapping({{"name", result.name}, {"file", result.file}, {"status", word(result.status)}});
    if (result.status == Status::Error) {
        doc["error"] = to_doc(result.errors.front());
        doc["errors"] = to_doc(result.errors);
        return doc;
    }
    doc["steps"] = result.steps;
    if (result.failure) {
        doc["failure"] = failure_doc(*result.failure);
    }
    if (result.trace) {
        doc["final"] = write_expectation(result.trace->game, snapshot(result.trace->game, result.trace->state));
        doc.set_unless_empty("trace", trace_doc(*result.scenario, *result.trace));
    }
    return doc;
}

}  // namespace

Answer<RunReport> ask(const RunRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        if (request.update) {
            update_files(session, request);
        }
        DocumentLoader loader = session.loader(request.suite.rules);
        Suite suite = play_suite(session, loader, request.suite,
                                 {.shard = request.shard,
                                  .jobs = request.jobs,
                                  .keep_traces = request.trace || request.final,
                                  .keep_steps = request.trace || request.plays_on,
                                  .replay = {.keep_frames = request.trace}});
        if (suite.results.empty() && !other_shards_have_any(request, loader)) {
            refuse_empty(suite, request.suite);
        }
        return RunReport{std::move(suite), std::exchange(session.reply().notes, {}), request.coverage};
    });
}

Doc to_doc(const RunReport& report) {
    const Suite& suite = report.suite;
    Doc doc = Doc::mapping({{"passed", suite.count(Status::Passed)},
                            {"failed", suite.count(Status::Failed)},
                            {"errors", suite.count(Status::Error)},
                            {"scenarios", Doc::list()}});
    for (const Result& result : suite.results) {
        doc["scenarios"].add(result_doc(result));
    }
    if (report.with_coverage) {
        suite.coverage.add_to(doc);
    }
    return doc;
}

LocatedFailure failure_of(const Result& result) {
    return {*result.failure, result.source ? locate(*result.source, result.failure->place) : Location{result.file}};
}

Message tally_of(const Suite& suite) {
    return msg("suite.tally", {{"passed", suite.count(Status::Passed)}, {"failed", suite.count(Status::Failed)}});
}

}  // namespace dust
