#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/selection.hpp"
#include "checkers/simulate/simulate.hpp"

// How do whole games go, between bots?
namespace dust {

struct SimulateRequest {
    MomentSelection moment{};  // with no path, games start at the deal of `table`
    TableSelection table{};
    std::string against{};  // a second ruleset, on the same seeds
    SimulationOptions options{};
};

struct SimulateReport {
    Simulation simulation;
    std::vector<std::string> rulesets;    // their names: one or two
    std::vector<SimulationTable> tables;  // likewise
    std::optional<int> step;              // of the scenario that the games go on from, if there is one
    int max_rounds = 0;
    std::uint64_t seed = 0;
    double seconds = 0;

    const Scenario& scenario() const { return tables.front().scenario; }
    int last_round(int ruleset) const { return tables[ruleset].last_round(max_rounds); }
    // Not a house rule that only the other ruleset has.
    bool applies(const Statistic& figure, int ruleset) const;
    // The IDs of the house rules that took effect in no game.
    std::vector<std::string> never_took_effect(int ruleset) const;
    std::int64_t finished(int ruleset) const { return simulation.figure(Topic::Finished).tally.total(ruleset).sum; }
    // "Red", "tank" or "captured"; nothing in a topic with one figure.
    Message name_of(const Statistic& figure) const;
};

Answer<SimulateReport> ask(const SimulateRequest& request, const Context& context);
Doc to_doc(const SimulateReport& report);

}  // namespace dust
