#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

constexpr const char* kLockedRome = R"(scenario: "Rome <&> ]]> is locked"
tags: [Siege]
map: {land: [rome, alps], capitals: [rome], links: {rome: [alps]}}
given:
  phase: combat
  vp: {red: 12}
  board: {alps: {owner: red, tank: 2}, rome: {owner: blue, tank: 1}}
steps:
  - expect: {round: 2}
  - attack: {from: alps, to: rome}
)";

class Verify : public testing::Test {
protected:
    Verify() { workspace.write("rome.yaml", kLockedRome); }

    nlohmann::json json_of(const std::string& arguments, int exit) const {
        const Ran ran = workspace.dustcheck(arguments + " --format json");
        EXPECT_EQ(ran.exit, exit) << arguments << ran.err;
        return nlohmann::json::parse(ran.out);
    }
    void expect_output(const std::string& arguments, int exit, const std::vector<std::string>& parts) const {
        const Ran ran = workspace.dustcheck(arguments);
        EXPECT_EQ(ran.exit, exit) << arguments << ran.err;
        for (const std::string& part : parts) {
            EXPECT_NE((ran.out + ran.err).find(part), std::string::npos) << part << " is not in:\n"
                                                                         << ran.out << ran.err;
        }
    }

    ScratchFolder workspace;
};

TEST_F(Verify, AFailureReadsLikeARuling) {
    expect_output("run rome.yaml", 1,
                  {"rome.yaml:10:5: step 2 is refused", "red attacks rome from alps with 2 tank",
                   "attack.capital-lock: No attack targets a live capital while no player has 20 VP.",
                   "red has 12 VP, the most of anyone; capitals open at 20", "\n0 passed, 1 failed\n"});
}

TEST_F(Verify, JsonHasEachKindOfResultAndBadInputWins) {
    workspace.write("bad.yaml", "scenario: x\nstep: []\n");
    const auto result = json_of("run rome.yaml bad.yaml \"$SOURCE/scenarios/examples/ceasefire.yaml\" --coverage", 2);
    EXPECT_EQ(std::tuple(result["passed"], result["failed"], result["errors"]), std::tuple(1, 1, 1));
    const auto& failure = result["scenarios"][0]["failure"];
    EXPECT_EQ(std::tuple(failure["step"], failure["line"], failure["kind"], failure["rules"][0]),
              std::tuple(2, 10, "refused", "attack.capital-lock"));
    EXPECT_EQ(result["scenarios"][1]["error"]["line"], 2);
    EXPECT_EQ(result["scenarios"][2]["final"]["board"]["turin"]["tank"], 2);
    EXPECT_EQ(result["coverage"]["attack.capital-lock"]["refused"], 1);
    EXPECT_EQ(result["coverage"].size(), json_of("rules", 0)["rules"].size());
}

TEST_F(Verify, JunitIsWellFormedAndKeepsTheName) {
    const Ran ran = workspace.shell(
        "dustcheck run rome.yaml missing.yaml --format junit >r.xml; xmllint --xpath "
        "'concat(//testcase[failure]/@name, \"|\", /testsuites/@errors)' r.xml");
    EXPECT_TRUE(ran.out.starts_with("Rome <&> ]]> is locked|1")) << ran.out << ran.err;
}

TEST_F(Verify, SelectionAndStandardInput) {
    expect_output("run - --tag siege --filter ROME <rome.yaml", 1, {"0 passed, 1 failed"});
    expect_output("run rome.yaml --tag other", 2, {"no scenario is selected"});
    expect_output("run \"$SOURCE/scenarios/maps\"", 2, {"found no scenario"});
}

TEST_F(Verify, ShardsAreDisjointAndJobsChangeNothing) {
    for (const std::string path :
         {"\"$SOURCE/scenarios/conformance\"", "\"$SOURCE/scenarios/conformance/attack.truce.yaml\""}) {
        const auto whole = json_of("run --coverage --jobs 1 " + path, 0);
        EXPECT_EQ(whole, json_of("run --coverage --jobs 4 " + path, 0));
        std::multiset<nlohmann::json> parts;
        for (const std::string shard : {" --shard 1/3", " --shard 2/3", " --shard 3/3"}) {
            const auto part = json_of(std::string("run ").append(path).append(shard), 0)["scenarios"];
            EXPECT_FALSE(part.empty());
            parts.insert(part.begin(), part.end());
        }
        EXPECT_EQ(parts, std::multiset<nlohmann::json>(whole["scenarios"].begin(), whole["scenarios"].end()));
    }
}

TEST_F(Verify, TheConformanceSuiteShowsEveryRuleFromBothSides) {
    const auto coverage = json_of("run --coverage \"$SOURCE/scenarios/conformance\"", 0)["coverage"];
    const auto rules = json_of("rules", 0)["rules"];
    for (const auto& rule : rules) {
        const std::string id = rule["id"];
        EXPECT_GT(coverage[id]["applied"], 0) << id;
        EXPECT_EQ(coverage[id]["refused"] > 0, rule["refuses"]) << id;
        EXPECT_NE(read_whole(source_path("scenarios/conformance/" + id + ".yaml")), "") << id;
    }
}

// Saved scenarios depend on these values.
TEST_F(Verify, ASeedGivesTheSameGameInEveryRelease) {
    workspace.write("seeded.yaml", R"(
scenario: seeded
seed: 2007
steps: [{deal: random}, {buy: random, illegal: turn.phase}, {play: random}]
expect: {cards: {red: 3/1/3*, blue: 2/4/1}, hands: {red: [1/3/3**, 1/4/2**, 2/2/3*, 3/2/2, 4/2/1*]}}
---
scenario: seeded dice
seed: 2007
map: {land: [a, b], links: {a: [b]}}
given: {phase: combat, board: {a: {owner: red, tank: 60}, b: {owner: blue, tank: 60}}}
steps: [{attack: {from: a, to: b}}, {roll: random}, {roll: random}]
expect: {battle: {attackers: {tank: 40}, defenders: {tank: 43}}}
)");
    expect_output("run seeded.yaml", 0, {"2 passed"});
}

TEST_F(Verify, ASubstituteTakesThePlaceOfStandardAtTheRootOfAChain) {
    workspace.write("early.yaml", "ruleset: early\ncombat: {capital_lock: 12}\n");
    workspace.write("child.yaml", "ruleset: child\nunits: {tank: {cost: 3}}\n");
    workspace.write("chain.yaml", std::string(kLockedRome) + "rules: child.yaml\n");
    expect_output("run rome.yaml chain.yaml --rules early.yaml", 0, {"2 passed"});
}

TEST_F(Verify, WhatOnlyTheSubstituteLacksIsAFailureAndASlipIsNot) {
    workspace.write("own.yaml", std::string(kLockedRome) + "    illegal: house.no-mechs-uphill\n");
    EXPECT_EQ(json_of("run own.yaml --rules quick", 1)["scenarios"][0]["failure"]["kind"], "undeclared");
    expect_output("run own.yaml", 2, {"unknown rule"});
    workspace.write("slip.yaml", std::string(kLockedRome) + "    illegal: attack.capital-lok\n");
    expect_output("run slip.yaml --rules quick", 2, {"did you mean 'attack.capital-lock'"});
}

TEST_F(Verify, EachStepThatLegalListsCanBePasted) {
    for (const std::string step : {"step=1", "step=3", "step=6", "step=7"}) {
        const Ran ran = workspace.shell(step + R"(
            legal() { dustcheck legal "$SOURCE/scenarios/examples/six-players.yaml" --step $step "$@"; }
            legal | grep '^- ' | awk 'NR % 9 == 1' | while IFS= read -r line; do legal --why "$line" || exit; done)");
        EXPECT_EQ(ran.exit, 0) << ran.out << ran.err;
        EXPECT_TRUE(ran.out.starts_with("Allowed: "));
    }
}

TEST_F(Verify, LegalNamesEachBrokenRuleAndHeedsHouseRules) {
    EXPECT_EQ(json_of("legal rome.yaml --step 1 --why 'attack: {from: alps, to: rome, units: {tank: 3}}'", 1)["rules"],
              nlohmann::json({"attack.units", "attack.capital-lock"}));
    workspace.write("few.yaml",
                    "ruleset: few\ncombat: {capital_lock: 0}\nforbid:\n"
                    "  - {id: house.one, action: attack, when: action.count > 1}\n"
                    "  - {id: house.fight, action: end, when: attacks_left == 3, text: Attack first.}\n");
    expect_output("legal rome.yaml --step 0 --rules few.yaml", 0,
                  {"units: {tank: 1}}  # up to 1 tank; to rome; limited by house.one", "# house.fight forbids more"});
    expect_output("legal rome.yaml", 1, {"step 2 is refused"});
    expect_output("legal rome.yaml --step 3", 2, {"there is no step 3"});
}

TEST_F(Verify, FuzzGoesOnFromAFileAndWritesWhatRunRepeats) {
    const auto result = json_of("fuzz rome.yaml --step 1 --holds 'owner(\"rome\") ~= \"red\"' --out c.yaml", 1);
    EXPECT_EQ(result["failure"]["invariant"], "house.holds");
    const auto failure = json_of("run c.yaml", 1)["scenarios"][0]["failure"];
    EXPECT_EQ(std::tuple(failure["kind"], failure["step"]), std::tuple("invariant", result["failure"]["steps"]));
    EXPECT_EQ(json_of("fuzz --games 2 --max-rounds 1 --record games", 0)["finished"], 0);
    expect_output("run games", 0, {"2 passed"});
    expect_output("fuzz --holds 'vp(\"rde\") < 3'", 2, {"--holds:1:1", "did you mean 'red'"});
}

TEST_F(Verify, DiffReportsParametersVerdictsOddsAndAWitness) {
    workspace.write("b.yaml", "ruleset: b\ncombat: {capital_lock: 12}\nunits: {tank: {dice: 2}}\n");
    const auto result = json_of("diff standard b.yaml rome.yaml --out w.yaml", 1);
    EXPECT_EQ(result["parameters"][1], nlohmann::json({{"key", "combat.capital_lock"}, {"a", 20}, {"b", 12}}));
    const auto& changed = result["scenarios"][0];
    EXPECT_EQ(std::tuple(changed["a"], changed["b"], changed["step"]), std::tuple("failed", "passed", 2));
    EXPECT_GT(result["odds"][0]["b"]["ceasefire"], 0);
    expect_output("run w.yaml", 0, {});
    expect_output("run w.yaml --rules b.yaml", 1, {});
}

TEST_F(Verify, DiffReplacesARulesetInTheMiddleOfAChain) {
    workspace.write("a.yaml", "ruleset: a\ncombat: {capital_lock: 12}\n");
    workspace.write("b.yaml", "ruleset: b\nextends: a.yaml\ncombat: {capital_lock: 13}\n");
    workspace.write("chain.yaml", std::string(kLockedRome) + "rules: {extends: a.yaml}\n");
    EXPECT_EQ(json_of("diff a.yaml b.yaml chain.yaml", 1)["scenarios"][0]["b"], "failed");
}

TEST_F(Verify, DiffNeverCallsDifferentParametersEqual) {
    workspace.write("idle.yaml", "ruleset: idle\nunits: {sub: {initiative: 1}}\n");
    expect_output("diff standard idle.yaml --trials 50", 1, {"No witness was found", "50 random positions"});
    expect_output("export standard -o same.yaml && dustcheck diff standard same.yaml", 0, {"the same parameters"});
    expect_output("export conquest -o same.yaml && dustcheck diff conquest same.yaml", 0, {"the same parameters"});
}

TEST_F(Verify, NoMutantSurvivesTheConformanceSuite) {
    const auto result = json_of("mutate \"$SOURCE/scenarios/conformance\"", 0);
    EXPECT_GT(result["mutants"], 150);
    EXPECT_EQ(result["survivors"], nlohmann::json::array());
}

TEST_F(Verify, TheScenariosWrittenForSurvivorsKillThem) {
    workspace.write("suite/a.yaml", "scenario: nothing much\nmap: {land: [a]}\n");
    std::string only = " --ignore 'units.*'";
    for (const char* key :
         {"die", "cards", "setup", "production", "centres", "movement", "combat", "ceasefire", "retreat", "turn",
          "produce", "build", "supply", "move", "attack", "battle", "victory.max_rounds"}) {
        only += std::string(" --ignore ") + key;
    }
    expect_output("mutate suite --out suite/more" + only, 1,
                  {"survives  victory.vp: 40 -> 41", "add a step where", "0 killed"});
    expect_output("mutate suite" + only, 0, {" 0 survived"});
    expect_output("mutate rome.yaml", 1, {"must pass unmutated"});
    expect_output("mutate suite --ignore victory.pv", 2, {"did you mean 'victory.vp'"});
}

TEST_F(Verify, FlagsInCommonWorkEverywhereAndNoneIsDroppedInSilence) {
    expect_output("--rules quick explain units.tank.cost --jobs 1 --seed 3", 0, {"produce.cost"});
    expect_output("explore rome.yaml --step 0 --holds false --holds true", 2, {"--holds is given more than once"});
    EXPECT_FALSE(json_of("init starter", 0)["files"].empty());
    EXPECT_TRUE(json_of("schema", 0).contains("$schema"));
}

TEST_F(Verify, AResultNeverReplacesAnInput) {
    expect_output("fuzz rome.yaml --step 0 --holds 'round < 3' --out rome.yaml", 2, {"this is an input"});
    expect_output("explore rome.yaml --step 0 --find true --out ./rome.yaml", 2, {"this is an input"});
    expect_output("diff standard quick rome.yaml --out rome.yaml", 2, {"this is an input"});
    EXPECT_EQ(workspace.read("rome.yaml"), kLockedRome);
}

TEST_F(Verify, AnEmptyShareIsFineAndAnEmptySuiteIsNot) {
    expect_output("run rome.yaml --shard 2/2", 0, {"0 passed, 0 failed"});
    expect_output("run rome.yaml --shard 2/2 --filter paris", 2, {"error"});
}

TEST_F(Verify, LikelySlipsGetAWarning) {
    workspace.write("typo.yaml",
                    "ruleset: typo\nforbid: [{id: house.x, action: move, when: 'action.to == \"alsaka\"'}]\n");
    workspace.write("cut.yaml", "scenario: Example #3\nrules: typo.yaml\n");
    expect_output("run cut.yaml", 0,
                  {"no area or group 'alsaka'; did you mean 'alaska'?", "ends this text at the '#'"});
}

TEST_F(Verify, DiffKnowsAUnitThatLooksLikeASlipFromOneThatIs) {
    workspace.write("a.yaml", "ruleset: a\nunits: {mecha: {terrain: land, cost: 3, dice: 1, supply: 4}}\n");
    const std::string head = "scenario: s\nmap: {land: [x]}\ngiven: {phase: combat, board: {x: {owner: red, ";
    workspace.write("unit.yaml", head + "mecha: 1}}}\n");
    workspace.write("slip.yaml", head + "tnak: 1}}}\n");
    const auto result = json_of("diff a.yaml standard unit.yaml", 1);
    EXPECT_EQ(result["scenarios"][0]["b"], "failed");
    EXPECT_FALSE(result["witness"].is_null());
    expect_output("diff a.yaml standard slip.yaml", 2, {"slip.yaml:3:", "did you mean 'tank'"});
}

TEST_F(Verify, ExplainGivesReadingsAndAnExampleThatPasses) {
    const auto explained = json_of("explain CEASEFIRE.LAND", 0);
    EXPECT_EQ(explained["parameters"][1]["other_readings"].size(), 2);
    workspace.write("example.yaml", explained["example"]);
    expect_output("run example.yaml", 0, {"1 passed"});
    expect_output("explain inv.truce", 0, {"No centre or VK deposit is attacked"});
    expect_output("explain house.supremacy-income --rules conquest", 0, {"(house)", "3 * supremacies(player)"});
    expect_output("explain truce", 2, {"did you mean 'attack.truce'"});
}

}  // namespace
}  // namespace dust
