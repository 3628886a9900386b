#include "app/requests/pages.hpp"

#include <filesystem>
#include <map>

#include "app/requests/support/figures.hpp"
#include "app/requests/support/suites.hpp"
#include "viz/map/board.hpp"
#include "viz/pages/aid.hpp"
#include "viz/pages/paper.hpp"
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

// A map that stands in a scenario is only a sketch, unless it has a board.
std::shared_ptr<const Map> map_of_book(DocumentLoader& loader, const RulebookRequest& request,
                                       const WorkedExamples& examples) {
    if (!request.map.empty()) {
        return loader.map_named(request.map);
    }
    if (const std::shared_ptr<const Map>& own = origin_of(*loader.base_rules()).defaults.map) {
        return own;
    }
    std::shared_ptr<const Map> commonest = world_map();
    std::map<const Map*, int> uses;
    for (const std::vector<RuleUse>& told : examples.told) {
        for (const RuleUse& use : told) {
            const std::shared_ptr<const Map>& map = use.result->scenario->map;
            if ((map == world_map() || loader.has_file(*map) || has_own_board(*map)) &&
                ++uses[map.get()] > uses[commonest.get()]) {
                commonest = map;
            }
        }
    }
    return commonest;
}

void add_warnings(const Session& session, const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) {
        session.workspace().warnings().add(warning);
    }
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
        const RulebookOptions options{
            {request.theme, session.language(), {}, request.readers},
            request.figures,
            request.examples_per_rule,
            session.progress(msg("progress.figures")),
            map_of_book(loader, request, examples),
            read_own_chapters(session.workspace(), request.cover, request.introduction, request.chapters),
            request.paper,
            request.with_pdf};
        session.files().make_folder(figures);
        const Rulebook rulebook = make_rulebook(loader.base_rules(), examples, options);
        Written written;
        for (const auto& [path, bytes] : rulebook.files) {
            session.workspace().write(written.files.emplace_back((folder / path).string()), bytes);
            if (path.ends_with(".svg") || path.ends_with(".html")) {
                warn_of_missing_fonts(session, bytes);
            }
        }
        warn_of_stale_figures(session, figures, "example-", written);
        add_warnings(session, rulebook.warnings);
        note_left_out(session, suite, examples);
        return WrittenPages{std::move(written), std::move(suite), rulebook.examples};
    });
}

Answer<Written> ask(const AidRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const std::string extension = folded(std::filesystem::path(request.out).extension().string());
        if (extension != ".pdf" && extension != ".html" && extension != ".htm") {
            refuse_request(msg("aid.bad-extension", {{"path", in_quotes(request.out)}}));
        }
        const PlayerAid aid =
            make_aid(*session.ruleset(request.rules), {request.theme, session.language()}, request.paper);
        session.log().info(msg("log.drawn", {{"bytes", Grouped{std::ssize(aid.html)}}, {"type", extension.substr(1)}}));
        add_warnings(session, aid.warnings);
        warn_of_missing_fonts(session, aid.html);
        session.workspace().write(request.out, extension == ".pdf" ? typeset(aid.html) : aid.html);
        return Written{{request.out}};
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
