#include "app/requests/support/suites.hpp"

#include "checkers/stopwatch.hpp"
#include "words/text.hpp"

namespace dust {

Suite play_suite(const Session& session, DocumentLoader& loader, const SuiteSelection& selection,
                 SuiteOptions options) {
    options.filter = selection.filter;
    options.tags = selection.tags;
    options.progress = session.progress(msg("progress.files"));
    const Stopwatch clock;
    Suite suite = run_suite(selection.paths, loader, options);
    session.log().info(msg("log.replayed", {{"count", suite.results.size()},
                                            {"seconds", Decimal{clock.seconds(), 3}},
                                            {"left_out", suite.left_out},
                                            {"others", suite.other_documents}}));
    session.conclude(suite.count(Status::Failed) == 0);
    if (suite.count(Status::Error) > 0) {
        session.reply().conclusion = Conclusion::BadInput;
    }
    return suite;
}

void refuse_empty(const Suite& suite, const SuiteSelection& selection) {
    refuse_request(suite.left_out > 0 ? msg("suite.none-selected", {{"count", suite.left_out}})
                                      : msg("suite.none-found",
                                            {{"paths", or_list(selection.paths)}, {"others", suite.other_documents}}));
}

void report_errors(const Session& session, const Suite& suite) {
    std::vector<Diagnostic>& errors = session.reply().errors;
    for (const Result& result : suite.results) {
        errors.insert(errors.end(), result.errors.begin(), result.errors.end());
    }
}

}  // namespace dust
