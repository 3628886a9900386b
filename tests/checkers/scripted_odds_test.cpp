#include <gmock/gmock.h>

#include <cmath>

#include "tests/support/battles.hpp"
#include "tests/support/scenarios.hpp"

// One tank takes an area from another 2 times in 9: the defender misses, and the attacker hits.
namespace dust {
namespace {

using testing::HasSubstr;

Odds duel_under(const std::string& yaml) {
    return battle_odds(rules_of(yaml), {{Units::of(0, 1), Units::of(0, 1)}});
}

std::string refusal_of_duel(const std::string& yaml) {
    try {
        duel_under(yaml);
    } catch (const InputError& error) {
        return Language()(error.first().message);
    }
    return "";
}

TEST(ScriptedOdds, ARerollCounts) {
    EXPECT_NEAR(
        duel_under(
            "adjust: [{id: house.x, value: rerolls, add: 'player == battle.attacker and 1 or 0'}]")[Outcome::Captured],
        2.0 / 3 * 5 / 9, 1e-14);
}

TEST(ScriptedOdds, ATriggerOfTheAttackMayEndTheBattle) {
    const Odds odds = duel_under(R"(triggers: [{id: house.x, at: attack, do: 'destroy(battle.defender, "tank")'}])");
    EXPECT_EQ(odds[Outcome::Captured], 1);
    EXPECT_EQ(odds.expected_loss.attacker, 0);
    EXPECT_EQ(odds.expected_loss.defender, rules_of("{}")->units[0].cost);
}

TEST(ScriptedOdds, ACounterIsPartOfTheState) {
    EXPECT_NEAR(duel_under(R"(counters: {saved: {}}
triggers:
- id: house.x
  at: losses
  when: player == battle.defender and counter.saved == 0
  do: counter.saved = join(player, "tank")
)")[Outcome::Captured],
                2.0 / 9 * 2 / 9, 1e-14);
}

TEST(ScriptedOdds, SurvivorsAreCountedBeforeTheCapture) {
    for (const std::string more : {"", ", {id: house.y, at: roll, do: 'add_vp(player, 0)'}"}) {
        const Odds odds = duel_under("triggers: [{id: house.x, at: capture, do: remove(battle.to)}" + more + "]");
        EXPECT_NEAR(odds.survivors.attacker.front().p, 2.0 / 9 + 8.0 / 27, 1e-14);
    }
}

TEST(ScriptedOdds, ABattleInWhichAllComeBackIsEndless) {
    EXPECT_EQ(duel_under(R"(ceasefire: {rolls: 0}
triggers: [{id: house.x, at: losses, do: 'join(player, "tank")'}])")[kEndless],
              1);
}

TEST(ScriptedOdds, MissesAreFollowedWhereAScriptReadsThem) {
    EXPECT_NEAR(duel_under(R"(ceasefire: {rolls: 0}
triggers: [{id: house.x, at: roll, when: battle.misses == 40, do: call_off()}])")[Outcome::Ceasefire],
                std::pow(2.0 / 3, 40), 1e-18);
}

TEST(ScriptedOdds, ChanceTakesEachAllowedFillingAlike) {
    EXPECT_NEAR(duel_under(R"(actions:
- {id: house.x, name: mine, during: battle, by: chance, once: battle, due: round > 0, takes: {die: 1..6},
   when: action.die <= 3, do: 'if action.die == 1 then destroy(battle.defender, "tank") end'}
- {id: house.y, name: never, during: battle, do: call_off()}
)")[Outcome::Captured],
                1.0 / 3 + 2.0 / 3 * 2 / 9, 1e-14);
}

TEST(ScriptedOdds, WhatIsDueMustLeaveNoChoice) {
    const std::string due = "actions:\n- {id: house.x, name: flee, during: battle, once: battle, due: round > 0, ";
    EXPECT_NEAR(duel_under(due + "do: 'add_vp(player, 1)'}")[Outcome::Captured], 2.0 / 9, 1e-14);
    EXPECT_THAT(refusal_of_duel(due + "takes: {n: 1..2}, do: 'add_vp(player, action.n)'}"),
                HasSubstr("red must use flee (house.x)"));
    EXPECT_THAT(refusal_of_duel(due + R"(do: 'destroy(player, "tank")'})"),
                HasSubstr("order in which to take what is due, flee"));
}

TEST(ScriptedOdds, ABombardHasNoAttackers) {
    const Trace trace = replay(scenario_of(R"(map: {land: [a, b], links: {a: [b]}}
rules:
  actions: [{id: house.x, name: fire, during: combat, do: 'strike("a", "b", 2)'}]
given: {phase: combat, board: {a: {owner: red, tank: 1}, b: {owner: blue, tank: 2}}}
steps: [{use: fire}]
)"));
    const Odds odds = battle_odds(trace.game, trace.state);
    EXPECT_EQ(odds[Outcome::Strike], 1);
    EXPECT_TRUE(odds.survivors.attacker.front().units.empty());
    EXPECT_NEAR(odds.survivors.defender.back().p, 1.0 / 9, 1e-14);
}

TEST(ScriptedOdds, AnOwnerLosesTheCheapestOrWhatSuitsItBest) {
    const SharedRules rules = rules_of("combat: {casualties: owner}\nunits: {tank: {dice: 3}, mech: {dice: 0}}");
    Units mixed = Units::of(0, 1);
    mixed[1] = 1;
    const auto captures = [&](std::optional<Policy> policy) {
        return battle_odds(rules, {{Units::of(0, 2), mixed}}, policy)[Outcome::Captured];
    };
    EXPECT_EQ(captures({}), captures(Policy::Cheapest));
    EXPECT_LT(captures(Policy::Costliest), captures(Policy::Cheapest) - 0.01);
    EXPECT_NEAR(captures(Policy::Optimal), captures(Policy::Costliest), 1e-14);
}

TEST(ScriptedOdds, ArmiesThatGrowAgreeWithSampling) {
    constexpr int kBattles = 4'000;
    const StagedBattle staged = stage(rules_of(R"(ceasefire: {rolls: 0}
triggers:
- {id: house.x, at: roll, when: 'action.hits == 0 and army(player) < 4', do: 'join(player, "tank")'}
- {id: house.y, at: roll, when: action.hits == 3, do: call_off()}
)"),
                                      {{Units::of(0, 2), Units::of(0, 2)}});
    Random random(1);
    const auto seen = roll_battles(staged, kBattles, random);
    const Odds odds = battle_odds(staged.game, staged.state);
    for (const Outcome ending : kBattleEndings) {
        EXPECT_NEAR(odds[ending], 1.0 * seen[index_of(ending)] / kBattles, 0.025) << ending_word(ending);
    }
    EXPECT_EQ(odds.survivors.attacker.front().units.total(), 4);
}

}  // namespace

}  // namespace dust
