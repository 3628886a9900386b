#include "app/requests/diff.hpp"

#include <algorithm>

#include "app/requests/story.hpp"
#include "app/requests/support/session.hpp"

namespace dust {

bool DiffReport::may_change_play() const {
    return std::any_of(changes.begin(), changes.end(), [](const Change& change) { return !change.wording_only; });
}

Answer<DiffReport> ask(const DiffRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        std::vector<std::string> inputs = request.paths;
        inputs.insert(inputs.end(), {request.a, request.b, request.map});
        session.check_output(request.out, inputs);
        DocumentLoader loader = session.loader({});
        const NamedRules a{request.a, loader.ruleset_named(request.a)};
        const NamedRules b{request.b, loader.ruleset_named(request.b)};
        const WitnessOptions options{.trials = request.trials,
                                     .seed = request.seed,
                                     .map = request.map.empty() ? nullptr : loader.map_named(request.map),
                                     .progress = session.progress(msg("progress.positions")),
                                     .language = session.language()};

        DiffReport report{changes_between(*a.rules, *b.rules),
                          compare_suites(session.workspace(), request.paths, a, b,
                                         {.jobs = request.jobs, .progress = session.progress(msg("progress.files"))})};
        if (!request.paths.empty() && report.suite.scenarios == 0 && report.suite.errors.empty()) {
            refuse_request(msg("diff.no-scenario"));
        }
        session.log().info(
            msg("log.compared", {{"changes", report.changes.size()}, {"scenarios", report.suite.scenarios}}));
        if (report.may_change_play()) {
            report.odds = odds_shifts(a.rules, b.rules);
            report.search = find_witness(a.rules, b.rules, options);
            session.log().info(msg(
                "log.lockstep", {{"steps", Grouped{report.search.steps}}, {"trials", Grouped{report.search.trials}}}));
        }
        if (report.search.witness && !request.out.empty()) {
            session.workspace().write(request.out, report.search.yaml);
            report.witness_actions = told_actions(*report.search.witness);
            report.witness_file = request.out;
        }
        session.conclude(!report.may_change_play() && report.suite.changes.empty());
        if (!report.suite.errors.empty()) {
            session.reply().errors = report.suite.errors;
            session.reply().conclusion = Conclusion::BadInput;
        }
        return report;
    });
}

Doc to_doc(const DiffReport& report) {
    const WitnessSearch& search = report.search;
    Doc doc = Doc::mapping({{"parameters", Doc::list()},
                            {"scenarios", Doc::list()},
                            {"witness", Doc()},
                            {"searched", Doc::mapping({{"trials", search.trials}, {"steps", search.steps}})},
                            {"odds", Doc::list()}});
    for (const Change& change : report.changes) {
        doc["parameters"].add(Doc::mapping({{"key", change.key}, {"a", change.a}, {"b", change.b}}));
    }
    for (const VerdictChange& change : report.suite.changes) {
        doc["scenarios"].add(Doc::mapping({{"name", change.a.name},
                                           {"a", word(change.a.status)},
                                           {"b", word(change.b.status)},
                                           {"file", change.a.file},
                                           {"step", change.step}}));
    }
    for (const OddsShift& shift : report.odds.shifted) {
        Doc entry = Doc::mapping({{"battle", shift.battle}});
        for (const Outcome ending : kBattleEndings) {
            entry["a"][ending_word(ending)] = shift.a[ending];
            entry["b"][ending_word(ending)] = shift.b[ending];
        }
        doc["odds"].add(entry);
    }
    if (search.witness) {
        doc["witness"] = Doc::mapping({{"file", report.witness_file.empty() ? Doc() : Doc(report.witness_file)},
                                       {"steps", search.witness->steps.size()},
                                       {"yaml", search.yaml}});
    }
    return doc;
}

}  // namespace dust
