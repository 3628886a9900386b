#include "app/requests/support/suites.hpp"

#include <algorithm>

#include "checkers/stopwatch.hpp"
#include "words/text.hpp"

namespace dust {

namespace {

// Where the tags of a suite cannot all be known, nothing is said of them.
void warn_of_idle_tags(const Session& session, DocumentLoader& loader, const SuiteSelection& selection,
                       const SuiteOptions& options, const Suite& suite) {
    const auto has = [](const Suite& some, const std::string& tag) {
        return std::any_of(some.tags.begin(), some.tags.end(),
                           [&](const std::string& one) { return same_word(one, tag); });
    };
    const bool is_share = options.shard.count > 1;
    if (std::all_of(selection.tags.begin(), selection.tags.end(),
                    [&](const std::string& tag) { return has(suite, tag); }) ||
        (is_share && selection.reads_standard_input())) {
        return;
    }
    const Suite whole = is_share ? read_whole_suite(loader, selection, options.jobs) : suite;
    const std::vector<std::string_view> known(whole.tags.begin(), whole.tags.end());
    for (const std::string& tag : selection.tags) {
        if (!has(whole, tag) && whole.count(Status::Error) == 0) {
            session.warn("", with_hint(msg("suite.idle-tag", {{"tag", in_quotes(tag)}}), did_you_mean(tag, known)));
        }
    }
}

}  // namespace

Suite read_whole_suite(DocumentLoader& loader, const SuiteSelection& selection, int jobs) {
    return run_suite(selection.paths, loader,
                     {.filter = selection.filter, .tags = selection.tags, .jobs = jobs, .only_read = true});
}

Suite play_suite(const Session& session, DocumentLoader& loader, const SuiteSelection& selection,
                 SuiteOptions options) {
    options.filter = selection.filter;
    options.tags = selection.tags;
    options.progress = session.progress(msg("progress.files"));
    const Stopwatch clock;
    Suite suite = run_suite(selection.paths, loader, options);
    const Decimal seconds{clock.seconds(), 3};
    if (options.only_read) {
        session.log().info(
            msg("log.only-read",
                {{"count", suite.results.size()}, {"seconds", seconds}, {"others", suite.other_documents()}}));
    } else {
        session.log().info(msg("log.replayed", {{"count", suite.results.size()},
                                                {"seconds", seconds},
                                                {"left_out", suite.left_out},
                                                {"others", suite.other_documents()}}));
    }
    warn_of_idle_tags(session, loader, selection, options, suite);
    session.conclude(suite.count(Status::Failed) == 0);
    if (suite.count(Status::Error) > 0) {
        session.reply().conclusion = Conclusion::BadInput;
    }
    return suite;
}

void refuse_empty(const Suite& suite, const SuiteSelection& selection) {
    refuse_request(suite.left_out > 0 ? msg("suite.none-selected", {{"count", suite.left_out}})
                                      : msg("suite.none-found", {{"paths", or_list(selection.paths)},
                                                                 {"others", suite.other_documents()}}));
}

void report_errors(const Session& session, const Suite& suite) {
    std::vector<Diagnostic>& errors = session.reply().errors;
    for (const Result& result : suite.results) {
        errors.insert(errors.end(), result.errors.begin(), result.errors.end());
    }
}

}  // namespace dust
