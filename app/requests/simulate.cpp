#include "app/requests/simulate.hpp"

#include <algorithm>
#include <cmath>

#include "app/requests/support/opening.hpp"
#include "checkers/stopwatch.hpp"
#include "words/terms.hpp"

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
    rounds.high = std::min<double>(rounds.high, report.max_rounds);
    Doc wins = Doc::list();
    for (const std::string& player : report.table.players) {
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
                         {"figures", std::move(figures)}});
}

}  // namespace

Message SimulateReport::name_of(const Statistic& figure) const {
    const std::vector<UnitType>& units = table.rules->units;
    const auto unit = std::find_if(units.begin(), units.end(), [&](auto& type) { return type.name == figure.name; });
    if (figure.topic == Topic::Units && unit != units.end()) {
        return unit_name(*unit);
    }
    const auto* outcome = std::find(kWords<Outcome>.begin(), kWords<Outcome>.end(), figure.name);
    return figure.topic == Topic::Endings && outcome != kWords<Outcome>.end() ? msg_for(kWordGroup<Outcome>, *outcome)
                                                                              : verbatim(figure.name);
}

Answer<SimulateReport> ask(const SimulateRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        std::vector<Scenario> tables{table_of(session, request.table, request.rules)};
        if (!request.against.empty()) {
            tables.push_back(from_the_deal(session.ruleset(request.against), tables[0].map,
                                           static_cast<int>(tables[0].players.size())));
            tables[1].players = tables[0].players;
        }
        std::vector<std::string> names;
        for (const Scenario& table : tables) {
            const std::string& path = names.empty() ? request.rules : request.against;
            names.push_back(table.rules->name.empty() ? path : table.rules->name);
        }
        SimulationOptions options = request.options;
        options.progress = session.progress(msg("progress.games"));
        const Stopwatch clock;
        SimulateReport report{simulate(tables, options), names,        tables[0],
                              options.max_rounds,        options.seed, clock.seconds()};
        session.log().info(msg("log.simulated", {{"games", Grouped{report.simulation.games * std::ssize(tables)}},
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
        doc["difference"] = figures_doc(
            report.simulation, [](const Statistic& figure) { return estimate_doc(figure.tally.difference()); });
    }
    doc["players"] = report.table.players.size();
    doc["seed"] = report.seed;
    doc["seconds"] = report.seconds;
    doc["note"] = msg("simulate.only-bots");
    return doc;
}

}  // namespace dust
