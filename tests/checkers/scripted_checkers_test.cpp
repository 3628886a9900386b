#include <gmock/gmock.h>

#include "checkers/compare/mutate.hpp"
#include "checkers/compare/witness.hpp"
#include "checkers/readings/readings.hpp"
#include "checkers/simulate/simulate.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "tests/support/scenarios.hpp"

// `mutate`, `diff`, `simulate` and `readings` under triggers, new actions and permits.
namespace dust {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kLevy = R"yaml(define: {bonus: 2, "twice(n)": 2 * n}
counters: {levies: {start: 1}}
triggers: [{id: house.count, at: use, do: counter.levies = counter.levies + 1}]
actions: [{id: house.levy, name: levy, during: production, due: points < 3, do: add_points(twice(bonus))}]
permit: [{id: house.far, rule: attack.adjacent}]
)yaml";

std::vector<std::string> keys_changed(const std::string& a, const std::string& b) {
    std::vector<std::string> keys;
    for (const Change& change : changes_between(*rules_of(a), *rules_of(b))) {
        keys.push_back(change.key);
    }
    return keys;
}

TEST(ScriptedMutants, EachRuleIsSwitchedOffAndEachNumberMoved) {
    std::vector<std::string> names;
    for (const Mutant& mutant : mutants_of(*rules_of(kLevy))) {
        if (mutant.kind == Mutant::Kind::HouseNumber || mutant.kind == Mutant::Kind::RuleOff) {
            names.push_back(mutant.description);
        }
    }
    EXPECT_THAT(names,
                testing::UnorderedElementsAre("house.count: switched off", "house.count: 1 -> 0", "house.count: 1 -> 2",
                                              "house.levy: switched off", "house.levy: 3 -> 2", "house.levy: 3 -> 4",
                                              "house.far: switched off", "define.bonus: 2 -> 1", "define.bonus: 2 -> 3",
                                              "define.twice: 2 -> 1", "define.twice: 2 -> 3",
                                              "counters.levies.start: 1 -> 0", "counters.levies.start: 1 -> 2"));
}

TEST(ScriptedMutants, OneThatBreaksItsScriptIsUndecided) {
    const SharedRules rules =
        rules_of("define: {share: 1}\ntriggers: [{id: house.x, at: end, do: 'add_vp(player, 2 // share)'}]");
    std::vector<Mutant> mutants = mutants_of(*rules);
    std::erase_if(mutants, [](const Mutant& mutant) { return mutant.key != "define.share"; });
    const std::vector<Survivor> left = survivors_of(
        {}, mutants, {"club", rules},
        {source_of("scenario: s\ngiven: {phase: production}\nsteps: [{end: production, expect: {vp: {red: 2}}}]")}, 1,
        {}, {});
    ASSERT_EQ(left.size(), 1U);
    EXPECT_EQ(left[0].mutant.description, "define.share: 1 -> 0");
    EXPECT_TRUE(left[0].undecided);
}

TEST(ScriptedDiff, ListsEachNewKey) {
    EXPECT_THAT(keys_changed("{}", std::string(kLevy) + "cards: {abilities: {spy: [5/1/1]}}"),
                testing::UnorderedElementsAre("cards.abilities.spy", "define.bonus", "define.twice", "counters.levies",
                                              "house.count", "house.levy", "house.far"));
    EXPECT_THAT(keys_changed("counters: {n: {}}", "counters: {n: {reset: turn}}"), ElementsAre("counters.n.reset"));
    const std::string one = "- {id: house.one, at: end, do: 'add_vp(player, 1)'}\n";
    const std::string two = "- {id: house.two, at: end, do: 'add_vp(player, -1)'}\n";
    EXPECT_THAT(keys_changed("triggers:\n" + one + two, "triggers:\n" + two + one), ElementsAre("triggers"));
}

TEST(ScriptedDiff, MatchesCountersActionsAndFieldsByName) {
    const SharedRules a = rules_of(R"(counters: {idle: {per: area}, n: {}}
actions: [{id: house.a, name: pay, during: production, once: turn, takes: {x: 1..2, y: 3..4}, do: counter.n = action.x}]
)");
    const auto b = [](const std::string& script) {
        return rules_of(R"(counters: {n: {}, other: {per: player, start: 3}}
forbid: [{id: house.f, action: buy, when: round < 0}]
actions:
- {id: house.c, name: wait, during: movement, once: round, do: 'counter.other[player] = 1'}
- {id: house.b, name: pay, during: production, once: turn, takes: {y: 3..4, x: 1..2}, do: )" +
                        script + "}");
    };
    const WitnessSearch alike = find_witness(a, b("counter.n = action.x"), {.trials = 200});
    EXPECT_FALSE(alike.witness) << alike.yaml;
    EXPECT_EQ(alike.abandoned, 0);
    const WitnessSearch unlike = find_witness(a, b("counter.n = action.y"), {.trials = 200});
    EXPECT_THAT(unlike.yaml, HasSubstr("pay"));
    EXPECT_EQ(unlike.under_b.kind, FailureKind::Expectation);
}

TEST(ScriptedSimulation, BotsTakeWhatIsDueAndWhatHelps) {
    const SharedRules rules = rules_of(R"(counters: {sky: {}}
triggers: [{id: house.tithe, at: scoring, do: 'add_vp(player, 1)'}, {id: house.out, at: round, when: round == 2, do: 'eliminate("green")'}]
actions:
- {id: house.weather, name: weather, during: cards, by: chance, once: round, due: round > 0, takes: {die: 1..6}, do: counter.sky = action.die}
- {id: house.gift, name: gift, during: production, do: 'add_points(1)'}
- {id: house.harm, name: harm, during: production, do: 'add_vp(player, -1)'}
- {id: house.tax, name: tax, during: movement, once: turn, due: round > 0, takes: {n: 1..2}, do: add_moves(-action.n)}
)");
    const Simulation result = simulate({from_the_deal(rules, world_map(), 3)}, {.games = 1, .max_rounds = 2});
    const auto fired = [&](const char* id) { return result.figure(Topic::Firings, id).tally.total(0).sum; };
    constexpr int kTurns = 3 + 2;
    EXPECT_EQ(result.stuck[0], 0);
    EXPECT_EQ(fired("house.weather"), 2);
    EXPECT_EQ(fired("house.tithe"), kTurns);
    EXPECT_EQ(fired("house.tax"), kTurns);
    EXPECT_EQ(fired("house.gift"), 20 * kTurns);
    EXPECT_EQ(fired("house.harm"), 0);
}

std::vector<std::string> guesses_behind(const std::string& script, const std::string& steps) {
    return compare_readings(scenario_of(R"(map: {land: [a, b], sea: [s], links: {s: [a, b]}}
given: {phase: combat, board: {a: {owner: red, tank: 2}, s: {owner: red, sub: 1}, b: {owner: blue, tank: 1}}}
rules:
  counters: {n: {}}
  actions: [{id: house.x, name: x, during: [combat, battle], do: ')" +
                                        script + "'}]\nsteps: " + steps),
                            1, {})
        .depends_on;
}

TEST(ScriptedReadings, SeeWhatAScriptReadsAndWhatItBringsAbout) {
    EXPECT_THAT(guesses_behind(R"(counter.n = unit_info("mech").initiative)", "[{use: x}]"),
                ElementsAre("units.mech.initiative"));
    EXPECT_THAT(
        guesses_behind("call_off()", "[{attack: {from: a, to: b, kind: amphibious, units: {tank: 1}}}, {use: x}]"),
        Contains("ceasefire.amphibious"));
}

}  // namespace

}  // namespace dust
