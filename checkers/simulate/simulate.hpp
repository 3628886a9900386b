#pragma once

#include "checkers/parallel.hpp"
#include "checkers/simulate/tally.hpp"
#include "dsl/model/scenario.hpp"

// Many games between bots, and what they show.
namespace dust {

enum class Topic : std::uint8_t {
    Finished,
    Rounds,
    Margin,
    LeaderLoses,
    Seats,
    Capitals,
    Units,
    Centres,
    CapitalsTaken,
    Battles,
    Endings,
    Firings
};

template <>
inline constexpr auto kWords<Topic> = word_list("finished", "rounds", "winning_margin", "half_time_leader_loses",
                                                "wins_by_seat", "wins_by_capital", "units_built", "centres_built",
                                                "capitals_taken", "battles", "battle_outcomes", "rules_fired");

// A win is counted in this many parts, so that any number of winners can share it.
inline constexpr int kPartsOfAWin = 60;

struct Statistic {
    Topic topic{};
    std::string name;  // of the seat, capital, unit, outcome or house rule; empty in a topic with one figure
    Tally tally{};

    bool is_share() const {
        return topic == Topic::Finished || topic == Topic::LeaderLoses || topic == Topic::Seats ||
               topic == Topic::Capitals || topic == Topic::Endings;
    }
    // How much of the tally makes one win, game, battle or unit.
    int unit() const { return topic == Topic::Seats || topic == Topic::Capitals ? kPartsOfAWin : 1; }
    Estimate estimate(int ruleset) const;
    // The second ruleset's figure less the first's.
    Estimate difference() const;

    bool operator==(const Statistic&) const = default;
};

// A game's rules, map and players, and where play starts.
struct SimulationTable {
    SimulationTable(Scenario setting);  // from the scenario's start, before its steps
    SimulationTable(Scenario setting, State from) : scenario(std::move(setting)), start(std::move(from)) {}

    // The round after which a game is given up.
    int last_round(int max_rounds) const;

    Scenario scenario;
    State start;
};

struct SimulationOptions {
    std::int64_t games = 1000;
    int max_rounds = 50;  // that each game plays, after any setup
    std::uint64_t seed = 0;
    Shard shard{};
    int jobs = 1;
    Progress progress{};
};

struct Simulation {
    std::int64_t games = 0;               // under each ruleset
    std::array<std::int64_t, 2> stuck{};  // by ruleset
    std::vector<Statistic> figures;       // by topic

    const Statistic& figure(Topic topic, std::string_view name = {}) const;
    // Adds another shard of the same simulation.
    Simulation& operator+=(const Simulation& other);
    bool operator==(const Simulation&) const = default;
};

// `tables` are one, or two with the same map and players. A game's seed comes from
// its index alone, whatever the table, shard or thread. Throws InputError for an expression that cannot be evaluated.
Simulation simulate(const std::vector<SimulationTable>& tables, const SimulationOptions& options);

}  // namespace dust
