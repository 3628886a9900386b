#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/requests/explain.hpp"
#include "app/requests/live_game.hpp"
#include "app/requests/readings.hpp"
#include "app/requests/rules.hpp"
#include "dsl/workspace/memory_files.hpp"

namespace dust {
namespace {

using Keys = std::vector<std::string>;

Context with_scenario(const std::string& yaml) {
    return {std::make_shared<MemoryFiles>(
        std::map<std::string, std::string>{{"s.yaml", "scenario: s\nmap: {land: [a, b], links: {a: [b]}}\n" + yaml}})};
}

Result run_of(const Context& context) {
    return ask(RunRequest{.suite = {{"s.yaml"}}, .final = true}, context).report.value().suite.results.at(0);
}

Keys behind_refusal(const std::string& yaml) {
    return run_of(with_scenario(yaml)).failure->rulings.at(0).depends_on;
}

const std::string kStrangeCard = "given: {phase: cards}\nsteps: [{play: {red: 7/7/7}}]\n";
const std::string kSixPoints =
    "given: {phase: production, cards: {red: 4/1/2}, board: {a: {owner: red, tank: 1, centre: true}}}\n";
const std::string kFighterDefends =
    "given: {phase: combat, board: {a: {owner: red, tank: 2}, b: {owner: blue, fighter: 1}}}\nsteps:\n- attack: {from: "
    "a, to: b}\n";

TEST(Guesses, ARefusedCardNamesTheDeckUnlessTheRulesetListsIt) {
    EXPECT_THAT(Language()(run_of(with_scenario(kStrangeCard)).failure->message()), testing::HasSubstr("cards.deck"));
    EXPECT_EQ(behind_refusal(kStrangeCard + "rules: {cards: {deck: [1/1/1]}}"), Keys{});
}

TEST(Guesses, ARefusalNamesThoseThatWouldLiftIt) {
    EXPECT_EQ(behind_refusal(kSixPoints + "steps: [{produce: {at: a, units: {tank: 4}}}]"),
              Keys{"production.minimum_includes_card"});
    EXPECT_EQ(behind_refusal(kSixPoints + "steps: [{produce: {at: a, units: {tank: 5}}}]"), Keys{});
    EXPECT_EQ(behind_refusal(kFighterDefends + "- roll: 5"), Keys{"units.fighter.dice"});
    EXPECT_EQ(behind_refusal(kFighterDefends + "- roll: 5\nrules: {units: {fighter: {dice: 1}}}"), Keys{});
    EXPECT_EQ(behind_refusal(kFighterDefends + "- {roll: 0, by: red}"), Keys{"units.tank.initiative"});
    EXPECT_EQ(behind_refusal(kFighterDefends + "- roll: 0\n- roll: 0\n- roll: 0\n- roll: 0"), Keys{"ceasefire.count"});
}

TEST(Guesses, AreNamedForATypedStepAndInALiveGame) {
    const Context context = with_scenario(kSixPoints);
    const Keys minimum{"production.minimum_includes_card"};
    EXPECT_EQ(ask(JudgeRequest{{"s.yaml"}, "produce: {at: a, units: {tank: 4}}"}, context)
                  .report.value()
                  .refusals.at(0)
                  .depends_on,
              minimum);
    LiveGame game(run_of(context));
    const std::string two_tanks = "produce: {at: a, units: {tank: 2}}";
    ASSERT_TRUE(game.play(two_tanks, context).report.value().allowed());
    EXPECT_EQ(game.judge(two_tanks, context).report.value().refusals.at(0).depends_on, minimum);
}

TEST(Guesses, ExplainMarksTheSectionAndTheClauses) {
    const auto json = nlohmann::json::parse(to_json(answer_doc(ask(ExplainRequest{"retreat.destination"}, {}))));
    EXPECT_EQ(json["source"], "core");
    EXPECT_EQ(json["section"], "RITIRATA");
    EXPECT_EQ(json["clauses"].at(0)["source"], "assumed");
}

TEST(RuleSettings, AreTheDeclarationsInTheCodeAndNotThoseInItsCommentsOrStrings) {
    const std::map<std::string, std::string> files{{"r.yaml", R"(ruleset: r
define: {early: 3, late: 9, red: 1, 'soon()': round < early}
counters: {oil: {}, gold: {}}
forbid:
  - id: house.wait
    text: Not yet.
    action: move
    when: |
      soon() and player == "red" -- not late, nor counter.gold
      and counter["oil"] == 0
)"}};
    const RuleList list = ask(RulesRequest{"r.yaml"}, {std::make_shared<MemoryFiles>(files)}).report.value();
    std::vector<std::string> keys;
    for (const RuleSetting& setting : list.rules.back().settings) {
        keys.push_back(setting.key);
    }
    EXPECT_EQ(keys, (std::vector<std::string>{"define.soon()", "define.early", "counters.oil"}));
}

TEST(Guesses, EachRuleOfTheAidHasASectionAndEachClauseItsWords) {
    const RuleList list = ask(RulesRequest{}, {}).report.value();
    for (const RuleEntry& rule : list.rules) {
        EXPECT_EQ(rule.section != AidSection::None,
                  rule.source == RuleSource::Core || rule.source == RuleSource::Interpreted)
            << rule.id;
        for (const Clause& clause : rule.clauses) {
            EXPECT_FALSE(english_pattern("clause." + std::string(clause.name)).empty()) << clause.name;
        }
    }
}

TEST(Guesses, ReadingsOfAFailingScenarioSayUnderWhichItPasses) {
    const Answer<ReadingsReport> answer =
        ask(ReadingsRequest{"s.yaml"}, with_scenario(kSixPoints + "expect: {points: 8}"));
    EXPECT_EQ(answer.conclusion, Conclusion::Held);
    const auto json = nlohmann::json::parse(to_json(answer_doc(answer)));
    EXPECT_EQ(json["passes"], false);
    EXPECT_EQ(json["depends_on"], Keys{"production.minimum_includes_card"});
    EXPECT_EQ(json["differences"].at(0)["passes"], true);
}

TEST(Guesses, ReadingsCanBeCancelled) {
    Context context = with_scenario(kFighterDefends);
    bool begun = false;
    context.on_progress = [&](const Advance&) { begun = true; };
    context.is_cancelled = [&] { return begun; };
    EXPECT_EQ(ask(ReadingsRequest{"s.yaml"}, context).conclusion, Conclusion::Cancelled);
}

}  // namespace

}  // namespace dust
