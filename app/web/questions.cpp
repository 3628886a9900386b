#include "app/web/questions.hpp"

#include "app/requests/diff.hpp"
#include "app/requests/draw_diagrams.hpp"
#include "app/requests/draw_map.hpp"
#include "app/requests/explore.hpp"
#include "app/requests/export.hpp"
#include "app/requests/folder.hpp"
#include "app/requests/fuzz.hpp"
#include "app/requests/import_map.hpp"
#include "app/requests/odds.hpp"
#include "app/requests/odds_attacks.hpp"
#include "app/requests/pages.hpp"
#include "app/requests/readings.hpp"
#include "app/requests/recipes.hpp"
#include "app/requests/run.hpp"
#include "app/requests/simulate.hpp"
#include "app/requests/view.hpp"
#include "app/requests/vocabulary.hpp"
#include "app/web/question.hpp"

namespace dust {
namespace {

constexpr auto kConclusions = word_list("held", "failed", "bad-input", "cancelled", "fault");

Doc reply_doc(const Reply& reply) {
    Doc notes = Doc::list();
    for (const LocatedFailure& obstacle : reply.obstacles) {
        notes.add(capitalised(obstacle.failure.message()));
    }
    for (const Message& note : reply.notes) {
        notes.add(note);
    }
    return Doc::mapping({{"conclusion", kConclusions[index_of(reply.conclusion)]},
                         {"errors", to_doc(reply.errors)},
                         {"warnings", to_doc(reply.warnings)},
                         {"notes", notes}});
}

template <class Report>
Doc report_doc(Report& report) {
    if constexpr (std::is_constructible_v<Doc, Report>) {
        return std::move(report);
    } else {
        Doc doc = to_doc(report);
        if constexpr (requires { lines_of(report); }) {
            Doc& lines = doc["lines"] = Doc::list();
            for (const auto& [text, tone, depth] : lines_of(report)) {
                lines.add(Doc::mapping({{"text", text}, {"tone", word(tone)}, {"depth", depth.value_or(0)}}));
            }
        }
        return doc;
    }
}

// The files that a request writes stay in the context's memory, and go to the page as `outputs`.
template <class Request>
Doc reply_to(const Request& request, const Context& context) {
    auto answer = ask(request, context);
    Doc doc = reply_doc(answer);
    if (!answer.report) {
        return doc;
    }
    std::vector<std::string> written;
    if constexpr (requires { answer.report->written; }) {
        written = answer.report->written.files;
    } else if constexpr (requires { answer.report->files; }) {
        written = answer.report->files;
    }
    doc["report"] = report_doc(*answer.report);
    for (const std::string& path : written) {
        doc["report"]["outputs"][path] = ask(OpenRequest{path, true}, context).report.value()["uri"];
    }
    return doc;
}

TableSelection table_in(const Question& q) {
    const int players = q.count("players", 0);
    return {q.text("map"), players > 0 ? std::optional(std::clamp(players, kMinPlayers, kMaxPlayers)) : std::nullopt};
}

// Empty for a question of another kind. The same goes for the next two.
Doc about_text(const std::string& name, const Question& q, const Context& context) {
    const auto seed = static_cast<std::uint64_t>(q.count("seed", 0));
    if (name == "list") {
        return reply_to(ListRequest{}, context);
    }
    if (name == "open") {
        return reply_to(OpenRequest{q.text("path"), q.flag("as_uri")}, context);
    }
    if (name == "view") {
        return reply_to(ViewRequest{q.document(), q.count("step", MomentSelection::kLastStep), q.text("known_board")},
                        context);
    }
    if (name == "edit") {
        return reply_to(EditRequest{q.document(), q.edits()}, context);
    }
    if (name == "record") {
        return reply_to(RecordRequest{q.document(), q.count("after", 0), q.text("text"), seed, q.flag("ends_phases"),
                                      q.flag("keeps_illegal")},
                        context);
    }
    if (name == "export") {
        return reply_to(ExportRequest{q.moment()}, context);
    }
    if (name == "import") {
        return reply_to(ImportRequest{q.texts("paths")}, context);
    }
    if (name == "schema") {
        return reply_to(SchemaRequest{}, context);
    }
    if (name == "recipes") {
        return reply_to(RecipesRequest{}, context);
    }
    if (name == "vocabulary") {
        return reply_to(VocabularyRequest{}, context);
    }
    return {};
}

Doc about_rules(const std::string& name, const Question& q, const Context& context, int jobs) {
    const auto seed = static_cast<std::uint64_t>(q.count("seed", 0));
    const std::string rules = q.text("rules");
    const int games = std::max(q.count("games", 1), 1);
    const Tactics tactics{.retreats = q.flag("retreats"), .worth = static_cast<double>(q.count("worth", 0))};
    if (name == "run") {
        return reply_to(RunRequest{.suite = q.suite(), .final = q.flag("final"), .jobs = jobs, .plays_on = false},
                        context);
    }
    if (name == "readings") {
        return reply_to(ReadingsRequest{q.text("path"), q.text("name"), rules, jobs}, context);
    }
    if (name == "odds") {
        return reply_to(OddsRequest{q.moment(), {}, tactics}, context);
    }
    if (name == "attacks") {
        return reply_to(AttacksRequest{q.moment(), tactics, jobs}, context);
    }
    if (name == "fuzz") {
        return reply_to(FuzzRequest{.moment = q.moment(),
                                    .table = table_in(q),
                                    .games = games,
                                    .seed = seed,
                                    .holds = q.texts("holds"),
                                    .out = "",
                                    .jobs = jobs},
                        context);
    }
    if (name == "explore") {
        return reply_to(ExploreRequest{.moment = q.moment(),
                                       .scope = {q.choice<Until>("until")},
                                       .holds = q.text_if_any("holds"),
                                       .find = q.text_if_any("find"),
                                       .out = ".witness.yaml",
                                       .jobs = jobs,
                                       .focus = {q.text("focus")}},
                        context);
    }
    if (name == "diff") {
        return reply_to(DiffRequest{.a = q.text("against"), .b = rules, .paths = q.texts("paths"), .jobs = jobs},
                        context);
    }
    if (name == "simulate") {
        return reply_to(
            SimulateRequest{q.moment(), table_in(q), q.text("against"), {.games = games, .seed = seed, .jobs = jobs}},
            context);
    }
    return {};
}

Doc about_print(const std::string& name, const Question& q, const Context& context, int jobs) {
    const std::string rules = q.text("rules");
    const std::string out = q.text("out");
    const auto theme = q.choice<Theme>("theme");
    const auto paper = q.choice<Paper>("paper");
    if (name == "draw map") {
        return reply_to(
            DrawMapRequest{.moment = q.moment(), .focus = {q.text("focus")}, .theme = theme, .target = {out}}, context);
    }
    if (name == "draw phases") {
        return reply_to(DrawPhasesRequest{rules, theme, {out}}, context);
    }
    if (name == "draw battle") {
        return reply_to(DrawBattleRequest{{.kind = q.choice<AttackKind>("kind")}, false, rules, theme, {out}}, context);
    }
    if (name == "aid") {
        return reply_to(AidRequest{rules, out, theme, paper}, context);
    }
    if (name == "report") {
        return reply_to(ReportRequest{q.suite(), out, theme, jobs}, context);
    }
    if (name == "rulebook") {
        return reply_to(RulebookRequest{.suite = q.suite(),
                                        .folder = out,
                                        .theme = theme,
                                        .jobs = jobs,
                                        .readers = q.choice<Readers>("readers"),
                                        .with_pdf = q.flag("pdf"),
                                        .paper = paper},
                        context);
    }
    return {};
}

Doc refusal(const Diagnostic& error) {
    return reply_doc({error.severity == Severity::Internal ? Conclusion::Fault : Conclusion::BadInput, {error}});
}

Doc reply_to_question(const Question& q, Context context, int jobs) {
    const std::string name = q.text("ask");
    if (name == "store") {
        return reply_to(StoreRequest{q.text("path"), q.bytes(), q.text("version")}, context);
    }
    context.files = std::make_shared<MemoryFiles>(q.unsaved_files(), context.files);
    Doc doc = about_text(name, q, context);
    doc = doc.kind() == Doc::Kind::Null ? about_rules(name, q, context, jobs) : std::move(doc);
    doc = doc.kind() == Doc::Kind::Null ? about_print(name, q, context, jobs) : std::move(doc);
    return doc.kind() == Doc::Kind::Null ? refusal({msg("serve.bad-question")}) : doc;
}

}  // namespace

std::string answer_question(std::string_view json, const Context& context, int jobs) {
    Context own = context;
    try {
        const Question question(json);
        own.language = Language::called(question.text("lang")).value_or(context.language);
        return to_json(reply_to_question(question, own, jobs), own.language);
    } catch (const nlohmann::json::exception&) {
        return to_json(refusal({msg("serve.bad-question")}), own.language);
    } catch (const std::exception& fault) {
        return to_json(refusal(internal_error(fault.what())), own.language);
    }
}

std::string progress_json(const Advance& advance) {
    return to_json(Doc::mapping({{"what", advance.what.id()}, {"done", advance.done}, {"total", advance.total}}));
}

}  // namespace dust
