#include "app/requests/pages.hpp"

#include <filesystem>

#include "app/requests/support/figures.hpp"
#include "app/requests/support/suites.hpp"
#include "viz/pages/report.hpp"
#include "viz/pages/rulebook.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Suite play_for_pages(const Session& session, DocumentLoader& loader, const SuiteSelection& selection, int jobs) {
    Suite suite =
        play_suite(session, loader, selection, {.jobs = jobs, .keep_traces = true, .replay = {.keep_frames = true}});
    if (suite.results.empty() && !selection.paths.empty()) {
        refuse_empty(suite, selection);
    }
    report_errors(session, suite);
    return suite;
}

void note_left_out(const Session& session, const Suite& suite, const WorkedExamples& examples) {
    std::vector<Message>& notes = session.reply().notes;
    for (const Result& result : suite.results) {
        if (result.failure) {
            notes.push_back(msg("rulebook.left-out-failing", {{"file", result.file},
                                                              {"line", result.failure->place.line},
                                                              {"name", in_quotes(result.name)},
                                                              {"why", result.failure->headline()}}));
        }
    }
    if (examples.under_other_rules > 0) {
        notes.push_back(msg("rulebook.left-out-other-rules", {{"count", examples.under_other_rules}}));
    }
}

}  // namespace

Answer<WrittenPages> ask(const ReportRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        if (is_yaml_name(request.out)) {
            throw InputError(request.out, msg("output.page-over-yaml"));
        }
        DocumentLoader loader = session.loader(request.suite.rules);
        Suite suite = play_for_pages(session, loader, request.suite, request.jobs);
        session.workspace().write(request.out,
                                  report_page(suite, *loader.base_rules(), {request.theme, session.language()},
                                              session.progress(msg("progress.replays"))));
        return WrittenPages{{{request.out}}, std::move(suite)};
    });
}

Answer<WrittenPages> ask(const RulebookRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        DocumentLoader loader = session.loader(request.suite.rules);
        Suite suite = play_for_pages(session, loader, request.suite, request.jobs);
        const WorkedExamples examples = choose_examples(suite, *loader.base_rules());
        const std::filesystem::path folder = request.folder;
        const std::string figures = (folder / "figures").string();
        session.files().make_folder(figures);
        const Rulebook rulebook = make_rulebook(loader.base_rules(), examples,
                                                {{request.theme, session.language()},
                                                 request.figures,
                                                 request.examples_per_rule,
                                                 session.progress(msg("progress.figures"))});
        Written written;
        for (const auto& [path, bytes] : rulebook.files) {
            session.workspace().write(written.files.emplace_back((folder / path).string()), bytes);
        }
        warn_of_stale_figures(session, figures, "example-", written);
        for (const Diagnostic& warning : rulebook.warnings) {
            session.workspace().warnings().add(warning);
        }
        note_left_out(session, suite, examples);
        return WrittenPages{std::move(written), std::move(suite), rulebook.examples};
    });
}

Doc to_doc(const WrittenPages& pages) {
    Doc doc = to_doc(pages.written);
    doc["passed"] = pages.suite.count(Status::Passed);
    doc["failed"] = pages.suite.count(Status::Failed);
    doc["errors"] = pages.suite.count(Status::Error);
    return doc;
}

}  // namespace dust
