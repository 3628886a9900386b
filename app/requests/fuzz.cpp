#include "app/requests/fuzz.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "app/requests/story.hpp"
#include "app/requests/support/opening.hpp"
#include "app/requests/support/saving.hpp"
#include "checkers/stopwatch.hpp"
#include "dsl/lua/lint.hpp"
#include "dsl/write/writers.hpp"

namespace dust {
namespace {

GameCase starting_case(const Session& session, const FuzzRequest& request) {
    GameCase start;
    if (request.moment.path.empty()) {
        start.setting = table_of(session, request.table, request.moment.rules);
    } else if (request.table.is_stated()) {
        refuse_request(msg("fuzz.table-with-file"));
    } else {
        const Opened opened = open_moment(session, request.moment);
        start = case_of(opened.scenario, opened.trace.steps);
    }
    for (const std::string& code : request.holds) {
        const Expression claim = strict_expression("--holds", code, site_of_invariant(), start.setting.game());
        start.setting = with_invariant(start.setting, claim, session.language());
    }
    return start;
}

// Recording stops at the first error, which goes to `unrecorded`. The games go on.
FuzzOptions fuzz_options(const Session& session, const FuzzRequest& request, std::optional<Diagnostic>& unrecorded) {
    FuzzOptions options{.max_rounds = request.max_rounds,
                        .seconds = request.seconds,
                        .seed = request.seed,
                        .jobs = request.jobs,
                        .shard = request.shard,
                        .shrinks = !request.no_shrink,
                        .progress = session.progress(msg("progress.games")),
                        .language = session.language()};
    options.games = request.games.value_or(request.seconds > 0 ? FuzzRequest::kMostGames : options.games);
    if (!request.record.empty()) {
        options.record = [&](std::int64_t index, const std::string& yaml) {
            try {
                if (!unrecorded) {
                    session.files().make_folder(request.record);
                    session.workspace().write(
                        (std::filesystem::path(request.record) / fmt::format("game-{:06}.yaml", index + 1)).string(),
                        yaml);
                }
            } catch (const InputError& error) {
                unrecorded = error.first();
            }
        };
    }
    return options;
}

}  // namespace

Answer<FuzzReport> ask(const FuzzRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const GameCase start = starting_case(session, request);
        session.check_output(request.out);
        session.log().info(
            msg("log.fuzz",
                {{"players", start.setting.players.size()}, {"rounds", request.max_rounds}, {"jobs", request.jobs}}));
        const Stopwatch clock;
        std::optional<Diagnostic> unrecorded;
        PremiseTracker premises(request.holds);
        FuzzOptions options = fuzz_options(session, request, unrecorded);
        options.premises = &premises;
        const FuzzResult result = fuzz(start, options);
        for (const Message& warning : result.failure ? std::vector<Message>() : premises.warnings()) {
            session.warn("--holds", warning);
        }
        FuzzReport report{request.seed,    result.games,    result.finished, result.steps,
                          result.refusals, clock.seconds(), result.abandoned};
        session.log().info(
            msg("log.rate",
                {{"rate", Grouped{static_cast<std::int64_t>(static_cast<double>(report.steps) / report.seconds)}}}));
        report.coverage.add(*start.setting.rules, result.coverage);
        session.conclude(!result.failure && result.abandoned == 0);
        if (unrecorded) {
            note_unwritten(session, *unrecorded);
        }
        if (const auto& failure = result.failure) {
            report.finding = {result.failed_game + 1,
                              ruling_of(failure->breach),
                              failure->steps_before_shrinking,
                              failure->scenario.steps.size(),
                              told_actions(failure->scenario),
                              !request.no_shrink && !failure->breach.undecided,
                              failure->reach,
                              save_finding(session, request.out, to_yaml_file(write_scenario(failure->scenario))),
                              failure->breach.undecided ? Judged::Undecided : Judged::Broken};
        }
        return report;
    });
}

ReportLines lines_of(const FuzzReport& report) {
    ReportLines lines;
    lines.push_back({msg("fuzz.played", {{"seed", std::to_string(report.seed)},
                                         {"games", Grouped{report.games}},
                                         {"finished", Grouped{report.finished}},
                                         {"steps", Grouped{report.steps}},
                                         {"refusals", Grouped{report.refusals}},
                                         {"seconds", Decimal{report.seconds, 2}}})});
    if (report.abandoned > 0) {
        lines.push_back({msg("fuzz.abandoned", {{"games", Grouped{report.abandoned}}})});
    }
    if (const std::optional<FuzzFinding>& finding = report.finding) {
        lines.push_back({finding->verdict == Judged::Undecided
                             ? msg("fuzz.undecided", {{"game", finding->game}, {"id", finding->broken.id}})
                             : msg("fuzz.breaks", {{"game", finding->game}, {"id", finding->broken.id}}),
                         Tone::Bad});
    } else {
        lines.push_back(report.abandoned > 0 ? ReportLine{msg("fuzz.cut-short"), Tone::Bad}
                                             : ReportLine{msg("fuzz.no-failure"), Tone::Good});
    }
    return lines;
}

Doc to_doc(const FuzzReport& report) {
    Doc doc = Doc::mapping({{"games", report.games},
                            {"finished", report.finished},
                            {"abandoned", report.abandoned},
                            {"steps", report.steps},
                            {"refusals", report.refusals},
                            {"seconds", report.seconds},
                            {"seed", report.seed},
                            {"failure", Doc()}});
    report.coverage.add_to(doc);
    if (const auto& finding = report.finding) {
        doc["failure"] = Doc::mapping({{"invariant", finding->broken.id},
                                       {"verdict", word(finding->verdict)},
                                       {"steps", finding->steps},
                                       {"game", finding->game},
                                       {"message", finding->broken.particulars.front()},
                                       {"shrunk", finding->shrunk},
                                       {"reachable", is_reachable(finding->reach)},
                                       {"start", word(finding->reach)}});
        add_to(doc["failure"], finding->saved);
    }
    return doc;
}

}  // namespace dust
