#include "app/requests/diff.hpp"

#include <algorithm>

#include "app/requests/story.hpp"
#include "app/requests/support/saving.hpp"
#include "dsl/built_in/built_ins.hpp"

namespace dust {

namespace {

std::vector<std::shared_ptr<const Map>> maps_for_battles(const Session& session,
                                                         const std::vector<std::shared_ptr<const Source>>& sources,
                                                         const NamedRules& a) {
    std::vector<std::shared_ptr<const Map>> maps = maps_in(session.workspace(), sources, a);
    if (std::find(maps.begin(), maps.end(), default_map(*a.rules)) == maps.end()) {
        maps.push_back(default_map(*a.rules));
    }
    return maps;
}

Doc shift_doc(const OddsShift& shift, const Doc& rule) {
    Doc entry = Doc::mapping({{"battle", shift.battle}, {"rule", rule}});
    for (const Outcome ending : kBattleEndings) {
        entry["a"][ending_word(ending)] = shift.a[ending];
        entry["b"][ending_word(ending)] = shift.b[ending];
    }
    entry["defenders_left"] = Doc::mapping({{"a", defenders_left(shift.a)}, {"b", defenders_left(shift.b)}});
    return entry;
}

void add_odds_shifts(Doc& doc, const DiffReport& report) {
    for (const OddsShift& shift : report.odds.shifted) {
        doc["odds"].add(shift_doc(shift, {}));
    }
    for (const UnsolvedBattle& unsolved : report.odds.unsolved) {
        doc["odds_not_tried"].add(
            Doc::mapping({{"battle", unsolved.battle}, {"rule", Doc()}, {"reason", unsolved.reason}}));
    }
    for (const HouseOdds& odds : report.house_odds) {
        if (odds.shift) {
            doc["odds"].add(shift_doc(*odds.shift, odds.id));
        } else if (odds.battles == 0) {
            doc["odds_not_tried"].add(
                Doc::mapping({{"battle", Doc()}, {"rule", odds.id}, {"reason", odds.why_not_tried}}));
        }
    }
}

}  // namespace

bool DiffReport::may_change_play() const {
    return std::any_of(changes.begin(), changes.end(), [](const Change& change) { return !change.wording_only; });
}

Answer<DiffReport> ask(const DiffRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        session.check_output(request.out);
        DocumentLoader loader = session.loader({});
        const NamedRules a{request.a, loader.ruleset_named(request.a)};
        const NamedRules b{request.b, loader.ruleset_named(request.b)};
        const std::shared_ptr<const Map>& map_of_a = origin_of(*a.rules).defaults.map;
        const WitnessOptions options{.trials = request.trials,
                                     .seed = request.seed,
                                     .map = request.map.empty()
                                                ? (map_of_a ? map_of_a : origin_of(*b.rules).defaults.map)
                                                : loader.map_named(request.map),
                                     .progress = session.progress(msg("progress.positions")),
                                     .language = session.language()};

        const std::vector<std::shared_ptr<const Source>> sources = session.workspace().read_all(request.paths);
        DiffReport report{changes_between(*a.rules, *b.rules),
                          compare_suites(session.workspace(), sources, a, b,
                                         {.jobs = request.jobs, .progress = session.progress(msg("progress.files"))})};
        if (!request.paths.empty() && report.suite.scenarios == 0 && report.suite.undecided.empty() &&
            report.suite.errors.empty()) {
            refuse_request(msg("diff.no-scenario"));
        }
        session.log().info(
            msg("log.compared", {{"changes", report.changes.size()}, {"scenarios", report.suite.scenarios}}));
        if (report.may_change_play()) {
            report.odds = odds_shifts(a.rules, b.rules);
            if (!a.rules->house.empty() || !b.rules->house.empty()) {
                report.house_odds = house_odds(
                    a.rules, b.rules, options.map ? std::vector{options.map} : maps_for_battles(session, sources, a),
                    options.progress);
            }
            report.search = find_witness(a.rules, b.rules, options);
            session.log().info(msg(
                "log.lockstep", {{"steps", Grouped{report.search.steps}}, {"trials", Grouped{report.search.trials}}}));
        }
        const WitnessSearch& search = report.search;
        session.conclude(!report.may_change_play() && report.suite.changes.empty() && report.suite.undecided.empty());
        session.reply().errors = report.suite.errors;
        if (search.error && !search.witness && search.steps < search.trials / 100) {
            // Hardly anything could be played, so the expression is at fault, and not some odd position.
            session.reply().errors.push_back(search.error->first());
        }
        if (!session.reply().errors.empty()) {
            session.reply().conclusion = Conclusion::BadInput;
        }
        if (search.witness) {
            report.witness_actions = told_actions(*search.witness);
            report.saved = save_finding(session, request.out, search.yaml);
        }
        return report;
    });
}

Doc to_doc(const DiffReport& report) {
    const WitnessSearch& search = report.search;
    Doc doc = Doc::mapping(
        {{"parameters", Doc::list()},
         {"scenarios", Doc::list()},
         {"undecided", Doc::list()},
         {"witness", Doc()},
         {"searched",
          Doc::mapping({{"trials", search.trials}, {"steps", search.steps}, {"abandoned", search.abandoned}})},
         {"odds", Doc::list()},
         {"odds_not_tried", Doc::list()}});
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
    for (const Result& result : report.suite.undecided) {
        doc["undecided"].add(Doc::mapping({{"name", result.name}, {"file", result.file}}));
    }
    add_odds_shifts(doc, report);
    if (search.witness) {
        add_to(doc["witness"], report.saved);
        doc["witness"]["steps"] = search.witness->steps.size();
    }
    return doc;
}

}  // namespace dust
