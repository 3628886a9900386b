#include "checkers/simulate/simulate.hpp"

#include <atomic>
#include <numeric>
#include <stdexcept>

#include "checkers/simulate/match.hpp"
#include "engine/queries.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Which seat, area, unit, outcome or house rule a figure is about under each ruleset; -1 where there is none.
using Subjects = std::array<int, 2>;

struct Questionnaire {
    Simulation blank;
    std::vector<Subjects> subjects;  // by figure

    void ask(Topic topic, std::string_view name = {}, int subject = -1) {
        blank.figures.push_back({topic, std::string(name)});
        subjects.push_back({subject, subject});
    }

    // A unit or a house rule that only one ruleset has counts as 0 under the other.
    void ask_of_one(std::size_t table, Topic topic, const std::string& name, int subject) {
        std::size_t figure = 0;
        while (figure < subjects.size() &&
               (blank.figures[figure].topic != topic || !same_word(blank.figures[figure].name, name))) {
            ++figure;
        }
        if (figure == subjects.size()) {
            ask(topic, name);
        }
        subjects[figure][table] = subject;
    }
};

Questionnaire questionnaire_for(const std::vector<SimulationTable>& tables) {
    const Scenario& table = tables.front().scenario;
    Questionnaire form;
    for (const Topic topic : {Topic::Finished, Topic::Rounds, Topic::Margin, Topic::LeaderLoses}) {
        form.ask(topic);
    }
    for (PlayerId seat = 0; seat < std::ssize(table.players); ++seat) {
        form.ask(Topic::Seats, table.players[seat], seat);
    }
    for (const AreaId capital : table.map->capitals) {
        if (std::any_of(tables.begin(), tables.end(),
                        [&](const SimulationTable& one) { return is_live_or_claimable(one.start, capital); })) {
            form.ask(Topic::Capitals, table.map->areas[capital].name, capital);
        }
    }
    for (std::size_t i = 0; i < tables.size(); ++i) {
        for (UnitId unit = 0; unit < tables[i].scenario.rules->unit_count(); ++unit) {
            form.ask_of_one(i, Topic::Units, tables[i].scenario.rules->units[unit].name, unit);
        }
    }
    for (const Topic topic : {Topic::Centres, Topic::CapitalsTaken, Topic::Battles}) {
        form.ask(topic);
    }
    for (const Outcome outcome :
         {Outcome::Captured, Outcome::Repelled, Outcome::Ceasefire, Outcome::Mutual, Outcome::Strike}) {
        form.ask(Topic::Endings, word(outcome), index_of(outcome));
    }
    for (std::size_t i = 0; i < tables.size(); ++i) {
        const std::vector<HouseRule>& house = tables[i].scenario.rules->house;
        for (int rule = 0; rule < std::ssize(house); ++rule) {
            if (house[rule].role != HouseRole::Invariant) {
                form.ask_of_one(i, Topic::Firings, house[rule].id, rule);
            }
        }
    }
    return form;
}

// Wins are out of the games that somebody won.
Observation win_of(const MatchRecord& game, std::ptrdiff_t seat) {
    const auto winners = std::count(game.winner.begin(), game.winner.end(), true);
    if (winners == 0 || seat == kMaxPlayers) {
        return {};
    }
    return {game.winner[seat] ? kPartsOfAWin / winners : 0, kPartsOfAWin};
}

// The best winner's VP less the best loser's. Winners who tie on VP have no margin.
Observation margin_of(const MatchRecord& game, int players) {
    std::vector<Score> winners;
    std::optional<Score> runner_up;
    for (PlayerId player = 0; player < players; ++player) {
        if (game.winner[player]) {
            winners.push_back(game.vp[player]);
        } else {
            runner_up = std::max(runner_up.value_or(0), game.vp[player]);
        }
    }
    if (winners.empty()) {
        return {};
    }
    const Score best = *std::max_element(winners.begin(), winners.end());
    const bool tied = std::count(winners.begin(), winners.end(), best) > 1;
    return {tied ? 0 : best - runner_up.value_or(best), 1};
}

Observation observation_of(const MatchRecord& game, Topic topic, int subject, int players) {
    const std::int64_t battles = std::accumulate(game.battles.begin(), game.battles.end(), std::int64_t{0});
    switch (topic) {
        case Topic::Finished: return {game.finished ? 1 : 0, 1};
        case Topic::Rounds: return {game.rounds, 1};
        case Topic::Margin: return margin_of(game, players);
        case Topic::LeaderLoses:
            return game.finished && game.half_time_leader != kNobody
                       ? Observation{game.winner[game.half_time_leader] ? 0 : 1, 1}
                       : Observation{};
        case Topic::Seats: return win_of(game, subject);
        case Topic::Capitals:
            return win_of(game, std::find(game.home.begin(), game.home.end(), subject) - game.home.begin());
        case Topic::Units: return {subject < 0 ? 0 : game.built[subject], 1};
        case Topic::Centres: return {game.centres_built, 1};
        case Topic::CapitalsTaken: return {game.capitals_taken, 1};
        case Topic::Battles: return {battles, 1};
        case Topic::Firings: return {subject < 0 ? 0 : game.fired[subject], 1};
        default: return {game.battles[subject], battles};
    }
}

// One thread's copy of a table.
struct BotWorker {
    explicit BotWorker(const Scenario& scenario) : game(scenario.game()), bot(game) {}

    Game game;
    Bot bot;
};

State first_state_of(const Scenario& scenario) {
    Events events;
    return scenario.start(scenario.game(), events);
}

}  // namespace

SimulationTable::SimulationTable(Scenario setting) : scenario(std::move(setting)), start(first_state_of(scenario)) {}

int SimulationTable::last_round(int max_rounds) const {
    return dust::last_round(start, max_rounds);
}

Estimate Statistic::estimate(int ruleset) const {
    if (is_share()) {
        return tally.share(ruleset, unit());
    }
    Estimate average = tally.average(ruleset);
    average.low = topic == Topic::Margin ? average.low : std::max(average.low, 0.0);
    return average;
}

Estimate Statistic::difference() const {
    const Estimate shift = tally.difference();
    return is_share() ? Estimate{shift.mean, std::max(shift.low, -1.0), std::min(shift.high, 1.0)} : shift;
}

const Statistic& Simulation::figure(Topic topic, std::string_view name) const {
    const auto found = std::find_if(figures.begin(), figures.end(), [&](const Statistic& figure) {
        return figure.topic == topic && figure.name == name;
    });
    if (found == figures.end()) {
        throw std::out_of_range("the simulation has no such figure");
    }
    return *found;
}

Simulation& Simulation::operator+=(const Simulation& other) {
    games += other.games;
    stuck = {stuck[0] + other.stuck[0], stuck[1] + other.stuck[1]};
    for (std::size_t i = 0; i < figures.size(); ++i) {
        figures[i].tally += other.figures[i].tally;
    }
    return *this;
}

Simulation simulate(const std::vector<SimulationTable>& tables, const SimulationOptions& options) {
    const Questionnaire form = questionnaire_for(tables);
    const int players = static_cast<int>(tables.front().scenario.players.size());
    const std::int64_t games = options.shard.share_of(options.games);
    std::vector<Simulation> parts(std::min<std::int64_t>(options.jobs, games), form.blank);
    std::vector<std::array<std::unique_ptr<BotWorker>, 2>> workers_by_thread(parts.size());
    std::atomic<std::int64_t> done = 0;
    in_parallel(games, options.jobs, [&](int worker, std::int64_t rank) {
        Simulation& part = parts[worker];
        std::array<MatchRecord, 2> records;
        for (std::size_t i = 0; i < tables.size(); ++i) {
            std::unique_ptr<BotWorker>& table = workers_by_thread[worker][i];
            table = table ? std::move(table) : std::make_unique<BotWorker>(tables[i].scenario);
            records[i] = play_match(table->game, table->bot, Random::for_index(options.seed, options.shard.item(rank)),
                                    {options.max_rounds, &tables[i].start});
            part.stuck[i] += records[i].stuck ? 1 : 0;
        }
        ++part.games;
        for (std::size_t i = 0; i < part.figures.size(); ++i) {
            const Topic topic = part.figures[i].topic;
            part.figures[i].tally.add(
                observation_of(records[0], topic, form.subjects[i][0], players),
                tables.size() > 1 ? observation_of(records[1], topic, form.subjects[i][1], players) : Observation{});
        }
        if (options.progress) {
            options.progress(++done, games);
        }
        return true;
    });
    Simulation whole = form.blank;
    for (const Simulation& part : parts) {
        whole += part;
    }
    return whole;
}

}  // namespace dust
