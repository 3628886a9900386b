#include "checkers/simulate/simulate.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/output.hpp"
#include "app/cli/simulation_text.hpp"
#include "words/legacy.hpp"
#include "words/numbers.hpp"

namespace dust {
namespace {

constexpr const char* kBotsCaveat = "These are the figures of simple bots. People play differently.";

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

class SimulateCommand : public Command {
public:
    void declare(Flags& flags) override {
        constexpr std::int64_t kMostGames = 100'000'000;
        flags.number("--games", options_.games, 1, kMostGames,
                     fmt::format("The number of games (default: {})", options_.games));
        table_.declare(flags);
        flags.number("--max-rounds", options_.max_rounds, 1, kMaxCount,
                     fmt::format("Give up a game after this round (default: {})", options_.max_rounds));
        rules_.declare(flags);
        flags.text("--against", "R", against_, "A second ruleset, to play on the same seeds and put beside the first");
        declare_seed(flags, options_.seed);
        declare_format(flags, format_);
        declare_jobs(flags, options_.jobs);
        declare_shard(flags, options_.shard);
    }

    Exit run() override {
        tables_.push_back(table_.scenario(rules_.loader(), rules_.rules()));
        if (!against_.empty()) {
            const Scenario& first = tables_.front();
            tables_.push_back(from_the_deal(DocumentLoader().ruleset_named(against_), first.map,
                                            static_cast<int>(first.players.size())));
        }
        const Stopwatch clock;
        const Simulation simulation = play();
        if (format_ == Format::Json) {
            print_json(simulation_doc(simulation, clock.seconds()));
        } else {
            print_text(simulation);
        }
        return Exit::Held;
    }

private:
    Simulation play() const {
        ProgressBar bar("games");
        SimulationOptions options = options_;
        options.progress = bar.callback();
        return simulate(tables_, options);
    }

    std::string rules_name(int ruleset) const {
        const std::string& name = tables_[ruleset].rules->name;
        return !name.empty() ? name : ruleset == 0 ? rules_.name() : against_;
    }

    Doc ruleset_doc(const Simulation& simulation, int ruleset) const {
        Estimate rounds = simulation.figure(Topic::Rounds).estimate(ruleset);
        rounds.high = std::min<double>(rounds.high, options_.max_rounds);
        Doc wins = Doc::list();
        for (const std::string& player : tables_.front().players) {
            const Statistic& figure = simulation.figure(Topic::Seats, player);
            wins.add(in_wholes(figure, figure.tally.total(ruleset).sum));
        }
        return Doc::mapping({{"rules", rules_name(ruleset)},
                             {"games", simulation.games},
                             {"finished", simulation.figure(Topic::Finished).tally.total(ruleset).sum},
                             {"stuck", simulation.stuck[ruleset]},
                             {"rounds", estimate_doc(rounds)},
                             {"wins_by_seat", std::move(wins)},
                             {"figures", figures_doc(simulation, [&](const Statistic& figure) {
                                  Doc doc = estimate_doc(figure.estimate(ruleset));
                                  doc["sum"] = in_wholes(figure, figure.tally.total(ruleset).sum);
                                  doc["of"] = in_wholes(figure, figure.tally.total(ruleset).of);
                                  return doc;
                              })}});
    }

    Doc simulation_doc(const Simulation& simulation, double seconds) const {
        Doc doc = ruleset_doc(simulation, 0);
        if (tables_.size() > 1) {
            doc["against"] = ruleset_doc(simulation, 1);
            doc["difference"] = figures_doc(
                simulation, [](const Statistic& figure) { return estimate_doc(figure.tally.difference()); });
        }
        doc["players"] = tables_.front().players.size();
        doc["seed"] = options_.seed;
        doc["seconds"] = seconds;
        doc["note"] = kBotsCaveat;
        return doc;
    }

    void print_text(const Simulation& simulation) const {
        const Scenario& table = tables_.front();
        std::vector<std::string> names{rules_name(0)};
        if (tables_.size() > 1) {
            names.push_back(rules_name(1));
        }
        print_line(fmt::format("{} {} between {} bots{}, {}, seed {}", with_commas(simulation.games),
                               simulation.games == 1 ? "game" : "games", table.players.size(),
                               table.map->name.empty() ? "" : " on " + table.map->name,
                               names.size() > 1 ? "under each ruleset" : "rules: " + names[0], options_.seed),
                   Style::Strong);
        print_line(kBotsCaveat);
        print_line(names.size() > 1
                       ? "Each has its 95% interval, and a * marks a difference whose interval leaves out 0."
                       : "Each has its 95% interval.");
        print_line();
        print_simulation(simulation, names);
        for (int ruleset = 0; ruleset < std::ssize(names); ++ruleset) {
            const std::int64_t stuck = simulation.stuck[ruleset];
            const std::int64_t cut =
                simulation.games - stuck - simulation.figure(Topic::Finished).tally.total(ruleset).sum;
            if (cut > 0) {
                print_line(
                    fmt::format("{}: {} had no end by round {}, so the true length is greater; see --max-rounds.",
                                names[ruleset], counted(cut, "game"), options_.max_rounds));
            }
            if (stuck > 0) {
                print_line(fmt::format("{}: {} got stuck, with no legal action or in a turn without end.",
                                       names[ruleset], counted(stuck, "game")),
                           Style::Bad);
            }
        }
    }

    TableFlags table_{4};
    RulesFlag rules_;
    std::string against_;
    SimulationOptions options_;
    Format format_ = Format::Text;
    std::vector<Scenario> tables_;
};

const Registered<SimulateCommand> kSimulate("simulate", "Play whole games between bots, and report how they go",
                                            "simulate --games 200 --against scenarios/rules/quick.yaml");

}  // namespace
}  // namespace dust
