#include "checkers/odds/odds.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "checkers/odds/chain.hpp"
#include "checkers/odds/grid.hpp"
#include "tests/support/battles.hpp"
#include "tests/support/scenarios.hpp"

namespace dust {
namespace {

constexpr double kOddsTolerance = 1e-11;

Matchup tanks_against_tanks(int attackers, int defenders) {
    return {{Units::of(0, attackers), Units::of(0, defenders)}};
}

SharedRules battle_rules_adjusting(const std::string& value, const std::string& add, const std::string& more = "") {
    return rules_of(fmt::format("adjust: [{{id: house.x, text: X., value: {}, add: '{}'}}]\n{}", value, add, more));
}

SharedRules random_battle_rules(Random& random) {
    constexpr auto kAdjustments = word_list(
        "", "", "{value: dice, add: 'player == battle.attacker and battle.defenders.tank or -1'",
        "{value: hit_faces, add: 'army(player) % 3 - 2'", "{value: hit_faces, add: 'battle.misses * 2'",
        "{value: dice, add: 'battle.misses - units(battle.from) % 3'", "{value: rerolls, add: 'units(battle.to) % 3'",
        "{value: dice, add: 'battle.to_roll == \"defender\" and 1 or 0'");
    const auto pick = [&](const auto& words) { return words[random.below(static_cast<int>(words.size()))]; };
    const std::string_view adjustment = pick(kAdjustments);
    std::string yaml = fmt::format("ceasefire: {{rolls: {}, ", random.below(5));
    yaml += fmt::format("count: {}, ", pick(kWords<CeasefireCount>));
    yaml += fmt::format("naval: {}, ", pick(kWords<NavalCeasefire>));
    yaml += fmt::format("amphibious: {}}}\n", pick(kWords<AmphibiousCeasefire>));
    yaml += fmt::format("combat: {{casualties: {}}}\n", pick(kWords<CasualtiesChosenBy>));
    yaml += fmt::format("die: {{sides: 4, hits: {}}}\n", random.between(1, 4));
    yaml += fmt::format("units: {{tank: {{dice: {}}}, ", random.below(2));
    yaml += "ship: {terrain: sea, cost: 9, dice: 2, supply: 9, shielded_by: sub}}\n";
    return rules_of(adjustment.empty() ? yaml
                                       : fmt::format("{}adjust: [{}, id: house.x, text: X.}}]", yaml, adjustment));
}

void expect_same_odds(const Odds& one, const Odds& other, double tolerance) {
    for (const Outcome ending : kBattleEndings) {
        EXPECT_NEAR(one[ending], other[ending], tolerance) << ending_word(ending);
    }
    for (const Side side : kSides) {
        EXPECT_NEAR(one.expected_loss[side], other.expected_loss[side], 100 * tolerance);
    }
}

TEST(Odds, ATriggerThatChangesNothingThatMattersLeavesThemAsTheyAre) {
    const Ruleset idle =
        *rules_of("counters: {n: {}}\ntriggers: [{id: house.n, at: roll, do: counter.n = (counter.n + 1) % 3}]");
    Random random(6);
    for (int round = 0; round < 60 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const SharedRules plain = random_battle_rules(random);
        Ruleset scripted = *plain;
        scripted.counters = idle.counters;
        scripted.house.push_back(idle.house.front());
        const Matchup matchup = random_matchup(*plain, random, 3);
        const auto policy = static_cast<Policy>(random.below(3));
        if (plain->ceasefire_rolls > 0 || !rolls_depend_on_misses(*plain)) {
            expect_same_odds(battle_odds(plain, matchup, policy),
                             battle_odds(std::make_shared<const Ruleset>(scripted), matchup, policy), kOddsTolerance);
        }
    }
}

TEST(Odds, TheFastPathAgreesWithTheEnginesOwnTransitions) {
    Random random(5);
    int compared = 0;
    for (int round = 0; round < 520 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const SharedRules rules = random_battle_rules(random);
        StagedBattle battle = stage(rules, random_matchup(*rules, random, 5));
        if (Events events; random.one_in(3)) {
            apply(battle.game, battle.state, random_action(battle.game, battle.state, Verb::Roll, random), events);
        }
        const auto policy = static_cast<Policy>(random.below(3));
        if (!battle.state.battle || !fits_grid(battle.game, battle.state, policy)) {
            continue;
        }
        ++compared;
        const Odds fast = grid_odds(battle.game, battle.state, policy);
        const Odds slow = battle_chain(battle.game, battle.state, policy).odds;
        EXPECT_NEAR(std::accumulate(fast.outcomes.begin(), fast.outcomes.end(), 0.0), 1, kOddsTolerance);
        EXPECT_NEAR(fast[Outcome::Captured], slow[Outcome::Captured], kOddsTolerance);
        if (policy == Policy::Optimal) {
            continue;  // choices that are equally good may differ in all else
        }
        expect_same_odds(fast, slow, kOddsTolerance);
        for (const Side side : kSides) {
            ASSERT_EQ(fast.survivors[side].size(), slow.survivors[side].size());
            for (std::size_t i = 0; i < fast.survivors[side].size(); ++i) {
                EXPECT_EQ(fast.survivors[side][i].units, slow.survivors[side][i].units);
                EXPECT_NEAR(fast.survivors[side][i].p, slow.survivors[side][i].p, kOddsTolerance);
            }
        }
    }
    EXPECT_GT(compared, 250);
}

TEST(Odds, AgreeWithBattlesThatAreRolled) {
    constexpr int kBattles = 4'000;
    const std::string second_wind = "battle.misses >= 2 and 2 or -1";
    const std::string no_pairs = "forbid: [{id: house.y, text: Y., action: roll, when: action.hits == 2}]";
    for (const SharedRules& rules :
         {standard_rules(), battle_rules_adjusting("hit_faces", second_wind, "ceasefire: {rolls: 0}"),
          rules_of(no_pairs)}) {
        const StagedBattle battle = stage(rules, tanks_against_tanks(3, 3));
        const Odds odds = battle_odds(battle.game, battle.state);
        Random random(1);
        const auto rolled = roll_battles(battle, kBattles, random);
        for (const Outcome ending : kBattleEndings) {
            EXPECT_NEAR(1.0 * rolled[index_of(ending)] / kBattles, odds[ending], 0.025) << ending_word(ending);
        }
    }
}

// The defender hits with 1/3, then the attacker with 2/3 * 1/3, then the defender with (2/3)^2 * 1/3.
TEST(Odds, OneTankAgainstOneIsAsWorkedByHand) {
    const Odds odds = battle_odds(standard_rules(), tanks_against_tanks(1, 1));
    EXPECT_NEAR(odds[Outcome::Captured], 6.0 / 27, kOddsTolerance);
    EXPECT_NEAR(odds[Outcome::Repelled], 13.0 / 27, kOddsTolerance);
    EXPECT_NEAR(odds[Outcome::Ceasefire], 8.0 / 27, kOddsTolerance);
    EXPECT_NEAR(odds.expected_loss.attacker, 2 * 13.0 / 27, kOddsTolerance);
    EXPECT_NEAR(odds.survivors.defender.front().p, 21.0 / 27, kOddsTolerance);
}

TEST(Odds, ALandingForceThatACeasefireDestroysIsLost) {
    Matchup landing = tanks_against_tanks(1, 1);
    landing.kind = AttackKind::Amphibious;
    const Odds odds = battle_odds(rules_of("ceasefire: {amphibious: destroyed}"), landing);
    EXPECT_NEAR(odds.expected_loss.attacker, 2 * 21.0 / 27, kOddsTolerance);
}

TEST(Odds, WithNoCeasefireABattleIsEndlessOnlyIfSomeoneHasDiceThatNeverHit) {
    const std::string no_ceasefire = "ceasefire: {rolls: 0}\n";
    const Matchup duel = tanks_against_tanks(1, 1);
    EXPECT_EQ(battle_odds(battle_rules_adjusting("hit_faces", "-2", no_ceasefire), duel)[kEndless], 1);
    EXPECT_EQ(battle_odds(battle_rules_adjusting("dice", "-1", no_ceasefire), duel)[Outcome::Ceasefire], 1);
    // This one looks endless for as long as its misses are counted, and is not.
    const SharedRules slow = battle_rules_adjusting("hit_faces", "battle.misses > 5000 and 4 or -2", no_ceasefire);
    EXPECT_THROW(battle_odds(slow, duel), BattleTooLarge);
    // After 101 misses it is the attacker's roll.
    const SharedRules patient = battle_rules_adjusting("hit_faces", "battle.misses > 100 and 4 or -2", no_ceasefire);
    EXPECT_EQ(battle_odds(patient, duel)[Outcome::Captured], 1);
}

TEST(Odds, BestPlayIsNoWorseThanAFixedPolicyAgainstAnEnemyWithNoChoice) {
    Matchup matchup = tanks_against_tanks(7, 2);
    matchup.units.defender[1] = matchup.units.defender[2] = 2;
    const auto captures = [&](Policy policy) {
        return battle_odds(standard_rules(), matchup, policy)[Outcome::Captured];
    };
    EXPECT_GT(captures(Policy::Optimal), captures(Policy::Costliest) + 1e-3);
    EXPECT_GE(captures(Policy::Optimal), captures(Policy::Cheapest) - kOddsTolerance);
    std::swap(matchup.units.attacker, matchup.units.defender);
    EXPECT_LT(captures(Policy::Optimal), captures(Policy::Costliest) - 1e-3);
}

TEST(Odds, APlaceThatHouseRulesNameIsElsewhere) {
    const SharedRules rules = DocumentLoader().ruleset_named("highlands");
    const Matchup rangers{{Units::of(5, 2), Units::of(5, 1)}};
    EXPECT_EQ(stage(rules, rangers).elsewhere, std::vector<std::string>{"mountains"});
    // Away from the mountains a ranger fights as a fighter does.
    expect_same_odds(battle_odds(rules, rangers), battle_odds(standard_rules(), {{Units::of(1, 2), Units::of(1, 1)}}),
                     kOddsTolerance);
}

TEST(Odds, TheChainOfADuelHasThreeRollsAndThreeEnds) {
    const StagedBattle duel = stage(standard_rules(), tanks_against_tanks(1, 1));
    const BattleChain chain = battle_chain(duel.game, duel.state);
    ASSERT_EQ(chain.states.size(), 6U);
    ASSERT_EQ(chain.states[0].edges.size(), 2U);
    const ChainEdge& hit = chain.states[0].edges[1];
    EXPECT_EQ(hit.hits, (BySide<int>{0, 1}));
    EXPECT_NEAR(hit.p, 1.0 / 3, kOddsTolerance);
    EXPECT_EQ(chain.states[hit.to].battle.outcome, Outcome::Repelled);
    EXPECT_THROW(battle_chain(duel.game, duel.state, Policy::Costliest, 5), BattleTooLarge);
}

TEST(Odds, ManyDiceKeepTheirMean) {
    const HitChances volley = binomial_chances(9'000, 2, 6, 9'000);
    double mean = 0;
    for (int hits = 0; hits <= volley.most_hits(); ++hits) {
        mean += hits * volley.exactly[hits];
    }
    EXPECT_NEAR(mean, 3'000, 1e-6);
    EXPECT_EQ(binomial_chances(2'000'000'000, 1, 100, 5).at_least[5], 1);
}

TEST(Odds, WhatIsTooLargeIsRefused) {
    EXPECT_THROW(battle_odds(standard_rules(), tanks_against_tanks(10'000, 10'000)), BattleTooLarge);
    EXPECT_THROW(battle_odds(rules_of("ceasefire: {rolls: 10000, count: total}"), tanks_against_tanks(100, 100)),
                 BattleTooLarge);
}

}  // namespace
}  // namespace dust
