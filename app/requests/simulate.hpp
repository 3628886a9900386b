#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/selection.hpp"
#include "checkers/simulate/simulate.hpp"

// How do whole games go, between bots?
namespace dust {

struct SimulateRequest {
    TableSelection table{};
    std::string rules{};
    std::string against{};  // a second ruleset, on the same seeds
    SimulationOptions options{};
};

struct SimulateReport {
    Simulation simulation;
    std::vector<std::string> rulesets;  // their names: one or two
    Scenario table;
    int max_rounds = 0;
    std::uint64_t seed = 0;
    double seconds = 0;

    std::int64_t finished(int ruleset) const { return simulation.figure(Topic::Finished).tally.total(ruleset).sum; }
    // "Red", "tank" or "captured"; nothing in a topic with one figure.
    Message name_of(const Statistic& figure) const;
};

Answer<SimulateReport> ask(const SimulateRequest& request, const Context& context);
Doc to_doc(const SimulateReport& report);

}  // namespace dust
