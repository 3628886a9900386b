#include <algorithm>

#include "checkers/replay/replay.hpp"
#include "checkers/simulate/match.hpp"
#include "checkers/simulate/simulate.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "dsl/workspace/loader.hpp"
#include "tests/bench/measure.hpp"

namespace dust {
namespace {

Simulation thousand_bot_games(int players) {
    return simulate({from_the_deal(standard_rules(), world_map(), players)}, {.max_rounds = 30, .jobs = all_cores()});
}

void simulate_four_players(benchmark::State& state) {
    state.counters["seconds"] = best_seconds(3, [] { benchmark::DoNotOptimize(thousand_bot_games(4)); });
    state.counters["cores"] = all_cores();
}

void simulate_to_the_end(benchmark::State& state) {
    for (int players = kMinPlayers; players <= kMaxPlayers; ++players) {
        state.counters["finished_" + std::to_string(players)] =
            thousand_bot_games(players).figure(Topic::Finished).estimate(0).mean;
    }
}

// The least and the most that any starting capital wins, where 1 is an even share.
void simulate_balance_of_the_world(benchmark::State& state) {
    for (int players = kMinPlayers; players <= kMaxPlayers; ++players) {
        std::vector<double> shares;
        for (const Statistic& figure : thousand_bot_games(players).figures) {
            if (figure.topic == Topic::Capitals) {
                shares.push_back(figure.estimate(0).mean * players);
            }
        }
        state.counters["least_" + std::to_string(players)] = *std::min_element(shares.begin(), shares.end());
        state.counters["most_" + std::to_string(players)] = *std::max_element(shares.begin(), shares.end());
    }
}

void simulate_against_a_random_player(benchmark::State& state) {
    constexpr int kGames = 1'000;
    const Game game = from_the_deal(standard_rules(), world_map(), 2).game();
    Bot bot(game);
    double wins = 0;
    for (int index = 0; index < kGames; ++index) {
        const PlayerId seat = index % 2;
        const MatchRecord record = play_match(game, bot, Random::for_index(0, index),
                                              {.max_rounds = 30, .random_seats = {seat != 0, seat != 1}});
        wins += record.winner[seat] && !record.winner[1 - seat] ? 1 : 0;
    }
    state.counters["bot_wins"] = wins / kGames;
}

// The time under one house rule about battles, over the time under `standard`. Each reads something else.
void simulate_with_a_battle_rule(benchmark::State& state) {
    const auto seconds_under = [](const SharedRules& rules) {
        return best_seconds(
            5, [&] { benchmark::DoNotOptimize(simulate({from_the_deal(rules, world_map(), 4)}, {.games = 150})); });
    };
    const double standard = seconds_under(standard_rules());
    for (const auto& [value, add] :
         {std::pair("dice", "player == battle.defender and in_group(battle.to, 'mountains') and 2 or 0"),
          std::pair("hit_faces", "player == battle.defender and has_centre(battle.to) and 1 or 0"),
          std::pair("initiative", "player == battle.attacker and battle.attackers.fighter or 0"),
          std::pair("rerolls", "player == battle.attacker and card(player).stars == 2 and 1 or 0")}) {
        const Document document = parse_single(Workspace().source_of(
            "bench.yaml", std::string("adjust: [{id: house.x, value: ") + value + ", add: \"" + add + "\"}]"));
        state.counters[value] = seconds_under(DocumentLoader().ruleset(document, document.root)) / standard;
    }
}

const bool kSimulateBattleRule = add_measurement("simulate/battle_rule", simulate_with_a_battle_rule);
const bool kSimulateFourPlayers = add_measurement("simulate/thousand_games", simulate_four_players);
const bool kSimulateToTheEnd = add_measurement("simulate/finished_in_30_rounds", simulate_to_the_end);
const bool kSimulateBalance = add_measurement("simulate/world_balance", simulate_balance_of_the_world);
const bool kSimulateAgainstRandom = add_measurement("simulate/against_random", simulate_against_a_random_player);

}  // namespace
}  // namespace dust
