#include "app/requests/simulate.hpp"

#include <algorithm>
#include <cmath>

#include "app/requests/support/opening.hpp"
#include "checkers/stopwatch.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Doc estimate_doc(const Estimate& estimate) {
    const auto known = [](double value) { return std::isfinite(value) ? Doc(value) : Doc(); };
    return Doc::mapping({{"mean", known(estimate.mean)}, {"low", known(estimate.low)}, {"high", known(estimate.high)}});
}

template <class Describe>
Doc figures_doc(const Simulation& simulation, Describe describe_figure) {
    Doc doc = Doc::mapping();
    for (const Statistic& figure : simulation.figures) {
        Doc& topic = doc[word(figure.topic)];
        (figure.name.empty() ? topic : topic[figure.name]) = describe_figure(figure);
    }
    return doc;
}

double in_wholes(const Statistic& figure, std::int64_t parts) {
    return static_cast<double>(parts) / figure.unit();
}

Doc ruleset_figures_doc(const SimulateReport& report, int ruleset) {
    const Simulation& simulation = report.simulation;
    Estimate rounds = simulation.figure(Topic::Rounds).estimate(ruleset);
    rounds.high = std::min<double>(rounds.high, report.last_round(ruleset));
    Doc wins = Doc::list();
    for (const std::string& player : report.scenario().players) {
        const Statistic& figure = simulation.figure(Topic::Seats, player);
        wins.add(in_wholes(figure, figure.tally.total(ruleset).sum));
    }
    Doc figures = figures_doc(simulation, [&](const Statistic& figure) {
        Doc doc = estimate_doc(figure.estimate(ruleset));
        doc["sum"] = in_wholes(figure, figure.tally.total(ruleset).sum);
        doc["of"] = in_wholes(figure, figure.tally.total(ruleset).of);
        return doc;
    });
    return Doc::mapping({{"rules", report.rulesets[ruleset]},
                         {"games", simulation.games},
                         {"finished", report.finished(ruleset)},
                         {"stuck", simulation.stuck[ruleset]},
                         {"rounds", estimate_doc(rounds)},
                         {"wins_by_seat", std::move(wins)},
                         {"figures", std::move(figures)},
                         {"never_took_effect", Doc::list_of(report.never_took_effect(ruleset))}});
}

// The same steps under the second ruleset. What the scenario expects is about the first, so it is left out.
SimulationTable same_moment_under(const Session& session, const Scenario& first, const MomentSelection& moment,
                                  const SharedRules& against, const std::string& rules) {
    // Without --rules, the first ruleset is the scenario's own, and that is the one to be replaced.
    DocumentLoader loader(session.workspace(), against, moment.rules.empty() ? DocumentLoader::kWholeRuleset : "");
    Scenario scenario = std::get<Scenario>(chosen_document(session, loader, moment, first.source));
    scenario.expect = {};
    for (Step& step : scenario.steps) {
        step.expect = {};
        if (!step.illegal.empty()) {
            step = {};
        }
    }
    Opened opened = play_to(session, std::move(scenario), moment);
    if (opened.trace.failure) {
        session.give_up(msg("simulate.no-same-start", {{"rules", rules}}));
    }
    return {std::move(opened.scenario), std::move(opened.trace.state)};
}

// All of the report that is known before the games.
SimulateReport blank_report(const Session& session, const SimulateRequest& request) {
    SimulateReport report;
    report.max_rounds = request.options.max_rounds;
    report.seed = request.options.seed;
    if (request.moment.path.empty()) {
        if (request.moment.names_step() || !request.moment.name.empty()) {
            refuse_request(msg("simulate.no-file"));
        }
        report.tables.emplace_back(table_of(session, request.table, request.moment.rules));
    } else if (request.table.is_stated()) {
        refuse_request(msg("fuzz.table-with-file"));
    } else {
        Opened opened = open_moment(session, request.moment);
        report.step = opened.trace.steps;
        report.tables.emplace_back(std::move(opened.scenario), std::move(opened.trace.state));
    }
    const auto name = [](const Ruleset& rules, const std::string& path) {
        return !rules.name.empty() ? rules.name : path;
    };
    const Scenario& first = report.scenario();
    report.rulesets.push_back(
        name(*first.rules, request.moment.rules.empty() ? request.moment.path : request.moment.rules));
    if (!request.against.empty()) {
        const SharedRules against = session.ruleset(request.against);
        report.rulesets.push_back(name(*against, request.against));
        report.tables.push_back(report.step
                                    ? same_moment_under(session, first, request.moment, against, request.against)
                                    : SimulationTable(from_the_deal(against, first.map, first.players)));
    }
    return report;
}

}  // namespace

Message SimulateReport::name_of(const Statistic& figure) const {
    const std::vector<UnitType>& units = scenario().rules->units;
    const auto unit = std::find_if(units.begin(), units.end(), [&](auto& type) { return type.name == figure.name; });
    if (figure.topic == Topic::Units && unit != units.end()) {
        return unit_name(*unit);
    }
    const auto* outcome = std::find(kWords<Outcome>.begin(), kWords<Outcome>.end(), figure.name);
    return figure.topic == Topic::Endings && outcome != kWords<Outcome>.end() ? msg_for(kWordGroup<Outcome>, *outcome)
                                                                              : verbatim(figure.name);
}

bool SimulateReport::applies(const Statistic& figure, int ruleset) const {
    const std::vector<HouseRule>& house = tables[ruleset].scenario.rules->house;
    return figure.topic != Topic::Firings || std::any_of(house.begin(), house.end(), [&](const HouseRule& rule) {
               return same_word(rule.id, figure.name);
           });
}

std::vector<std::string> SimulateReport::never_took_effect(int ruleset) const {
    std::vector<std::string> ids;
    for (const Statistic& figure : simulation.figures) {
        if (figure.topic == Topic::Firings && figure.tally.total(ruleset).sum == 0 && applies(figure, ruleset)) {
            ids.push_back(figure.name);
        }
    }
    return ids;
}

Answer<SimulateReport> ask(const SimulateRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        SimulateReport report = blank_report(session, request);
        SimulationOptions options = request.options;
        options.progress = session.progress(msg("progress.games"));
        const Stopwatch clock;
        report.simulation = simulate(report.tables, options);
        report.seconds = clock.seconds();
        session.log().info(
            msg("log.simulated", {{"games", Grouped{report.simulation.games * std::ssize(report.tables)}},
                                  {"seconds", Decimal{report.seconds, 2}},
                                  {"jobs", options.jobs}}));
        session.conclude(report.simulation.stuck == decltype(report.simulation.stuck){});
        return report;
    });
}

Doc to_doc(const SimulateReport& report) {
    Doc doc = ruleset_figures_doc(report, 0);
    if (report.rulesets.size() > 1) {
        doc["against"] = ruleset_figures_doc(report, 1);
        doc["difference"] =
            figures_doc(report.simulation, [](const Statistic& figure) { return estimate_doc(figure.difference()); });
    }
    doc["players"] = report.scenario().players.size();
    doc["player_names"] = Doc::list_of(report.scenario().players);
    const State& start = report.tables.front().start;
    doc["start"] = report.step ? Doc::mapping({{"scenario", report.scenario().name},
                                               {"step", *report.step},
                                               {"round", start.round},
                                               {"phase", word(start.phase)}})
                               : Doc();
    doc["seed"] = report.seed;
    doc["seconds"] = report.seconds;
    doc["note"] = msg("simulate.only-bots");
    return doc;
}

}  // namespace dust
