#include "checkers/fuzz/fuzz.hpp"

#include <gtest/gtest.h>

#include "checkers/compare/changes.hpp"
#include "checkers/compare/mutants.hpp"
#include "checkers/compare/witness.hpp"
#include "checkers/replay/suite.hpp"
#include "dsl/write/writers.hpp"
#include "engine/parameters.hpp"
#include "tests/support/scenarios.hpp"

namespace dust {
namespace {

GameCase fuzz_start(int players, const SharedRules& rules = standard_rules(), const std::string& holds = "") {
    const Scenario scenario = from_the_deal(rules, world_map(), players);
    return {holds.empty() ? scenario : with_invariant(scenario, expression_from("--holds", holds), {}), {}};
}

std::string fuzz_finding(const FuzzResult& result) {
    return result.failure ? to_yaml(write_scenario(result.failure->scenario)) : "";
}

TEST(Fuzz, SixPlayersReachEveryRuleAndBreakNothing) {
    const FuzzResult result = fuzz(fuzz_start(6), {.games = 200, .seed = 1, .jobs = 2});
    EXPECT_EQ(fuzz_finding(result), "");
    CoverageTable coverage;
    coverage.add(*standard_rules(), result.coverage);
    EXPECT_EQ(coverage.never_reached(), std::vector<std::string>{});
    EXPECT_GT(result.finished, 150);
}

TEST(Fuzz, NoOptionOrVariantBreaksAnything) {
    std::vector<SharedRules> rulesets{rules_of("ceasefire: {rolls: 0}"), rules_of("victory: {max_rounds: 3}"),
                                      rules_of("{scoring: {vk_per_point: 0}, setup: {neutral_units: {}}}")};
    for (const Mutant& mutant : mutants_of(*standard_rules())) {
        if (mutant.rules && !mutant.key.starts_with("units.") && !parameter_called(mutant.key).choices.empty()) {
            rulesets.push_back(mutant.rules);
        }
    }
    for (const std::string_view name : built_in_rulesets()) {
        rulesets.push_back(DocumentLoader().ruleset_named(std::string(name)));
    }
    int turn = 0;
    for (const SharedRules& rules : rulesets) {
        EXPECT_EQ(fuzz_finding(fuzz(fuzz_start(2 + turn++ % 5, rules), {.games = 8, .max_rounds = 12})), "");
    }
    EXPECT_GT(turn, 20);
}

TEST(Fuzz, CounterexamplesAreShortAndFailTheSameWay) {
    for (const char* holds : {R"(army(player, "bomber") < 4)", R"(outcome ~= "ceasefire")", R"(vp(player) < 30)",
                              R"(owner("peru") ~= "green" or round < 2)"}) {
        const FuzzResult result = fuzz(fuzz_start(4, standard_rules(), holds), {});
        ASSERT_TRUE(result.failure) << holds;
        const Scenario read = scenario_of(fuzz_finding(result));
        EXPECT_GE(read.steps.size(), 1) << holds;
        EXPECT_LE(read.steps.size(), 4) << holds;
        EXPECT_LE(read.map->size(), 3) << holds;
        const Trace trace = replay(read);
        ASSERT_TRUE(trace.failure) << holds;
        EXPECT_EQ(trace.failure->rules(), std::vector<std::string>{"house.holds"});
        EXPECT_EQ(trace.failure->step, read.steps.size());
    }
}

TEST(Fuzz, ResultsDoNotDependOnJobs) {
    const GameCase start = fuzz_start(3, standard_rules(), R"(army(player, "sub") < 9)");
    const FuzzResult one = fuzz(start, {.jobs = 1});
    const FuzzResult many = fuzz(start, {.jobs = 5});
    EXPECT_GT(one.games, 1);
    EXPECT_EQ(std::tuple(one.games, one.steps, fuzz_finding(one)),
              std::tuple(many.games, many.steps, fuzz_finding(many)));
}

TEST(Fuzz, ShardsAddUp) {
    const FuzzResult whole = fuzz(fuzz_start(2), {.games = 10});
    FuzzResult sum{Coverage(*standard_rules())};
    for (int shard = 0; shard < 3; ++shard) {
        const FuzzResult part = fuzz(fuzz_start(2), {.games = 10, .shard = {shard, 3}});
        sum.games += part.games;
        sum.steps += part.steps;
        sum.coverage += part.coverage;
    }
    EXPECT_EQ(std::tuple(sum.games, sum.steps, sum.coverage[Rule::MoveUnits].refused),
              std::tuple(whole.games, whole.steps, whole.coverage[Rule::MoveUnits].refused));
}

TEST(Fuzz, RecordedGamesPassAndHoldEveryStep) {
    std::int64_t steps = 0;
    const FuzzResult result = fuzz(fuzz_start(3), {.games = 3, .record = [&](std::int64_t, const std::string& yaml) {
                                                       const Scenario scenario = scenario_of(yaml);
                                                       EXPECT_GT(scenario.expect.statements.size(), 76);
                                                       EXPECT_FALSE(replay(scenario).failure);
                                                       steps += std::ssize(scenario.steps);
                                                   }});
    EXPECT_EQ(steps, result.steps);
}

TEST(Witness, IsFoundWherePlayFromTheDealHardlyGoes) {
    for (const char* change : {"victory: {vp: 41}", "units: {tank: {supply: 59}}", "units: {tank: {supply: 61}}",
                               "centres: {supply: 25}", "die: {sides: 7}", "combat: {capital_lock: 19}",
                               "forbid: [{id: house.x, action: buy, when: vp(player) == 33}]"}) {
        const WitnessSearch search = find_witness(standard_rules(), rules_of(change), {});
        ASSERT_TRUE(search.witness) << change;
        EXPECT_LE(search.witness->steps.size(), 4) << change;
        EXPECT_EQ(search.yaml.find("rules:"), std::string::npos);
        DocumentLoader changed({}, rules_of(change));
        EXPECT_FALSE(replay(scenario_of(search.yaml)).failure) << change;
        EXPECT_EQ(run_suite({source_of(search.yaml)}, changed, {}).count(Status::Failed), 1) << change;
    }
}

TEST(Witness, MayNameAUnitOrRuleThatOnlyTheFirstRulesetHas) {
    const WitnessSearch search = find_witness(DocumentLoader().ruleset_named("highlands"), standard_rules(), {});
    ASSERT_TRUE(search.witness);
    DocumentLoader standard({}, standard_rules());
    const Suite suite = run_suite({source_of(search.yaml)}, standard, {});
    ASSERT_TRUE(suite.results.front().failure);
    EXPECT_EQ(suite.results.front().failure->kind, FailureKind::Undeclared);
}

TEST(Witness, IsNotInventedWherePlayIsTheSame) {
    const SharedRules idle = rules_of("units: {sub: {initiative: 1}}");
    const WitnessSearch search = find_witness(standard_rules(), idle, {.trials = 200});
    EXPECT_FALSE(search.witness);
    EXPECT_EQ(search.trials, 200);
    ASSERT_EQ(changes_between(*standard_rules(), *idle).size(), 1);
    EXPECT_EQ(changes_between(*standard_rules(), *idle).front().key, "units.sub.initiative");
}

}  // namespace
}  // namespace dust
