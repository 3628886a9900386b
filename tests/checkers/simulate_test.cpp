#include "checkers/simulate/simulate.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "checkers/fuzz/random_setting.hpp"
#include "checkers/simulate/match.hpp"
#include "tests/support/battles.hpp"
#include "tests/support/scenarios.hpp"

namespace dust {
namespace {

Scenario bot_table(int players, const SharedRules& rules = standard_rules()) {
    return from_the_deal(rules, world_map(), players);
}

TEST(Simulate, ShardsAndThreadsAddUpToTheWhole) {
    const std::vector<SimulationTable> setups{bot_table(3), bot_table(3, rules_of("victory: {vp: 20}"))};
    const Simulation whole = simulate(setups, {.games = 11, .seed = 4});
    Simulation sum = simulate(setups, {.games = 11, .seed = 4, .shard = {0, 3}, .jobs = 2});
    EXPECT_EQ(sum.games, 4);
    for (const int shard : {1, 2}) {
        sum += simulate(setups, {.games = 11, .seed = 4, .shard = {shard, 3}, .jobs = 3});
    }
    EXPECT_TRUE(sum == whole);
    EXPECT_FALSE(simulate(setups, {.games = 11, .seed = 5}) == whole);
    EXPECT_LT(whole.figure(Topic::Rounds).tally.difference().high, 0);
}

TEST(Simulate, WhatBotsRememberOfHouseRulesDoesNotDependOnTheThreads) {
    for (const std::string add : {"battle.attackers.tank % 3", "round % 2", "vp(player) % 3"}) {
        const std::vector<SimulationTable> tables{bot_table(
            2, rules_of("adjust: [{id: house.x, value: dice, add: " + add + "}, {id: house.y, value: score, " +
                        "add: 'owner(\"siam\") == player and 2 or 0'}]"))};
        Simulation sum = simulate(tables, {.games = 3, .max_rounds = 3, .shard = {0, 3}});
        for (const int shard : {1, 2}) {
            sum += simulate(tables, {.games = 3, .max_rounds = 3, .shard = {shard, 3}});
        }
        EXPECT_TRUE(sum == simulate(tables, {.games = 3, .max_rounds = 3})) << add;
    }
}

// Nobody can meet, and blue gains 3 VP a round from round 61 to the end of round 64.
Simulation race_from(int lead_of_red, int max_rounds = 50) {
    return simulate({scenario_of(R"(map: {land: [a, b]}
rules: {victory: {max_rounds: 64}, adjust: [{id: house.x, value: score, add: player == "blue" and 3 or 0}]}
given: {round: 61, phase: production, board: {a: {owner: red, tank: 1}, b: {owner: blue, tank: 1}}, vp: {red: )" +
                                 std::to_string(lead_of_red) + "}}")},
                    {.games = 2, .max_rounds = max_rounds});
}

TEST(Simulate, HalfTimeAndTheLimitOfRoundsCountFromWherePlayStarts) {
    const auto mean = [](const Simulation& result, Topic topic) { return result.figure(topic).estimate(0).mean; };
    EXPECT_EQ(mean(race_from(7), Topic::Rounds), 64);
    EXPECT_EQ(mean(race_from(7), Topic::Margin), 5);
    EXPECT_EQ(mean(race_from(7), Topic::LeaderLoses), 1);
    EXPECT_EQ(mean(race_from(5), Topic::LeaderLoses), 0);
    EXPECT_TRUE(std::isnan(mean(race_from(6), Topic::LeaderLoses)));  // level at half time
    EXPECT_EQ(mean(race_from(12), Topic::Margin), 0);                 // a shared win
    EXPECT_EQ(mean(race_from(7, 3), Topic::Rounds), 63);
    EXPECT_TRUE(std::isnan(mean(race_from(7, 3), Topic::Margin)));
}

TEST(Simulate, ARulesetAgainstItselfDiffersInNothing) {
    for (const Statistic& figure : simulate({bot_table(6), bot_table(6)}, {.games = 3}).figures) {
        const Estimate difference = figure.tally.difference();
        EXPECT_TRUE(difference.mean == 0 || figure.tally.total(0).of == 0) << word(figure.topic);
    }
}

TEST(Simulate, BotsFinishTheirGamesAndFight) {
    for (int players = kMinPlayers; players <= kMaxPlayers; ++players) {
        const Simulation result = simulate({bot_table(players)}, {.games = 6, .max_rounds = 30});
        EXPECT_EQ(result.figure(Topic::Finished).tally.total(0).sum, 6);
        EXPECT_GT(result.figure(Topic::Endings, "captured").estimate(0).low, 0.5);
        EXPECT_GT(result.figure(Topic::Centres).estimate(0).mean, 0);
        EXPECT_TRUE(players < 4 || result.figure(Topic::CapitalsTaken).estimate(0).mean > 0);
    }
}

TEST(Simulate, ABotBeatsARandomPlayer) {
    const Game game = bot_table(2).game();
    Bot bot(game);
    int wins = 0;
    for (int index = 0; index < 40; ++index) {
        const MatchOptions options{.max_rounds = 30, .random_seats = {index % 2 == 1, index % 2 == 0}};
        const MatchRecord record = play_match(game, bot, Random::for_index(0, index), options);
        wins += record.winner[index % 2] && !record.winner[1 - index % 2] ? 1 : 0;
    }
    EXPECT_GE(wins, 38);
}

TEST(Simulate, BotsKeepEveryInvariantUnderEachBuiltInRulesetOnAnyMap) {
    Random random(2);
    for (const char* name : {"standard", "conquest", "highlands", "other-readings", "quick"}) {
        const SharedRules rules = DocumentLoader().ruleset_named(name);
        for (const auto& map : {world_map(), SettingGenerator({rules}).generate(random).map}) {
            const Game game = from_the_deal(rules, map, 3).game();
            InvariantChecker invariants(game);
            Bot bot(game);
            const auto check = [&](const State& before, const Action& action) {
                State after = before;
                Events events;
                apply(game, after, action, events);
                EXPECT_EQ(invariants.check_transition(before, action, after).value_or(Breach{}).id, "") << name;
            };
            EXPECT_FALSE(play_match(game, bot, random, {.max_rounds = 8, .observe = check}).stuck) << name;
        }
    }
}

TEST(Simulate, BotsBuyMoreOfWhatIsCheaper) {
    const SharedRules variant =
        rules_of("units: {mech: {cost: 3}, walker: {terrain: land, cost: 5, dice: 3, supply: 9}}");
    const Simulation result = simulate({bot_table(2), bot_table(2, variant)}, {.games = 8});
    EXPECT_GT(result.figure(Topic::Units, "mech").tally.difference().low, 0);
    EXPECT_EQ(result.figure(Topic::Units, "walker").estimate(0).mean, 0);
    EXPECT_GT(result.figure(Topic::Units, "walker").estimate(1).mean, 0);
}

TEST(Simulate, AGameThatCannotGoOnIsStuck) {
    const SharedRules rules = rules_of("forbid: [{id: house.x, text: X., action: end, when: round == 2}]");
    const Simulation result = simulate({bot_table(2, rules)}, {.games = 2});
    EXPECT_EQ(result.stuck[0], 2);
    EXPECT_EQ(result.figure(Topic::Finished).tally.total(0).sum, 0);
}

TEST(Simulate, ARollOfABillionDiceIsRefused) {
    const SharedRules rules = rules_of("adjust: [{id: house.x, text: X., value: dice, add: 1e9}]");
    EXPECT_THROW(simulate({bot_table(2, rules)}, {.games = 1}), InputError);
}

TEST(Simulate, ABotsEstimateIsNearTheExactOdds) {
    constexpr int kBattles = 200;
    Random random(9);
    double error = 0;
    for (int i = 0; i < kBattles; ++i) {
        const Matchup matchup = random_matchup(*standard_rules(), random, 9);
        const StagedBattle battle = stage(standard_rules(), matchup);
        ConditionCache cache(battle.game);
        cache.look_at(battle.state);
        const Attack attack{matchup.kind, {battle.state.battle->from, matchup.units.attacker}, battle.state.battle->to};
        const double estimate =
            capture_estimate(strength_of(battle.game, matchup.units.attacker),
                             strength_of(battle.game, matchup.units.defender), cache.conditions(0, attack));
        error += std::abs(estimate - battle_odds(battle.game, battle.state)[Outcome::Captured]);
    }
    EXPECT_LT(error / kBattles, 0.05);
}

TEST(Tally, GivesTheTextbookIntervals) {
    Tally rounds;
    for (const int value : {1, 2, 3, 4, 5}) {
        rounds.add({value, 1}, {value + 2, 1});
    }
    EXPECT_NEAR(rounds.average(0).high, 3 + 2.776 * std::sqrt(2.5 / 5), 1e-9);
    EXPECT_GT(rounds.difference().low, 0);  // pairing takes out all that the games have in common

    Tally never;
    for (int game = 0; game < 10; ++game) {
        never.add({0, kPartsOfAWin}, {});
    }
    EXPECT_NEAR(never.share(0, kPartsOfAWin).high, 0.2775, 1e-4);
}

TEST(Tally, GamesThatAllAgreeStillLeaveDoubt) {
    Tally tally;
    tally.add({-3, 1}, {0, 1});
    tally.add({}, {});
    EXPECT_TRUE(std::isinf(tally.average(0).high));  // only one game had anything to observe
    for (int game = 0; game < 100; ++game) {
        tally.add({-3, 1}, {0, 1});
        for (const Estimate& estimate : {tally.average(0), tally.average(1), tally.difference()}) {
            EXPECT_LT(estimate.low, estimate.mean);
            EXPECT_GT(estimate.high, estimate.mean);
        }
    }
    EXPECT_EQ(tally.average(0).mean, -3);
    EXPECT_NEAR(tally.average(1).high, 0.0366, 1e-4);
}

TEST(Tally, CoversTheTruthNineteenTimesInTwentyThoughBattlesOfAGameGoTogether) {
    Random random(1);
    int covered = 0;
    for (int study = 0; study < 1'000; ++study) {
        Tally tally;
        for (int game = 0; game < 100; ++game) {
            const int battles = random.between(5, 25);
            tally.add({random.hits(battles, random.one_in(2) ? 1 : 5, 10), battles}, {});
        }
        covered += tally.share(0, 1).low <= 0.3 && 0.3 <= tally.share(0, 1).high ? 1 : 0;
    }
    EXPECT_NEAR(covered, 950, 25);
}

}  // namespace
}  // namespace dust
