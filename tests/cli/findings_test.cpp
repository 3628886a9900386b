#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/scratch_folder.hpp"

// What fuzz, explore, diff and mutate say of what they find.
namespace dust {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* kPass = R"(scenario: An attack on the pass
map: {land: [vale, pass, moor], links: {pass: [vale, moor]}, groups: {hills: [pass]}}
given:
  phase: combat
  board: {vale: {owner: red, tank: 3}, pass: {owner: blue, tank: 1}}
steps:
  - attack: {from: vale, to: pass}
)";

class Findings : public testing::Test {
protected:
    Findings() { folder.write("pass.yaml", kPass); }

    nlohmann::json json_of(const std::string& arguments, int exit) const {
        const Ran ran = folder.dustcheck(arguments + " --format json");
        EXPECT_EQ(ran.exit, exit) << arguments << ran.err;
        return nlohmann::json::parse(ran.out);
    }

    void adjust(const std::string& value, const std::string& add, const std::string& file = "b.yaml") const {
        folder.write(file, "ruleset: b\nadjust:\n- {id: house.x, value: " + value + ", add: '" + add + "'}\n");
    }

    static std::vector<std::string> names(const nlohmann::json& list) { return list; }

    const std::string mutate = "mutate pass.yaml --rules b.yaml --only-changes";
    ScratchFolder folder;
};

TEST_F(Findings, AnUntestedAdjustmentSurvivesUntilItsKillersJoinTheSuite) {
    adjust("dice", R"(in_group(battle.to, "hills") and 2 or 0)");
    EXPECT_THAT(names(json_of(mutate + " --out more", 1)["survivors"]),
                ElementsAre("house.x: switched off", "house.x: 2 -> 1", "house.x: 2 -> 3", "house.x: 0 -> -1",
                            "house.x: 0 -> 1"));
    EXPECT_THAT(folder.read("more/house.x-0-minus1.yaml"), HasSubstr("Catches the mutant house.x: 0 -> -1"));
    EXPECT_EQ(json_of(mutate + " more", 0)["killed"], 5);
}

TEST_F(Findings, EachNumberIsMovedWholeAndNamedApart) {
    adjust("moves", "2 -2 + 5e-1 + .25 + 0x10 --[[ 7 ]]");
    EXPECT_THAT(
        names(json_of(mutate, 1)["survivors"]),
        ElementsAre("house.x: switched off", "house.x: 2 -> 1", "house.x: 2 -> 3", "house.x: 2 -> 1 (2)",
                    "house.x: 2 -> 3 (2)", "house.x: 5e-1 -> -0.5", "house.x: 5e-1 -> 1.5", "house.x: .25 -> -0.75",
                    "house.x: .25 -> 1.25", "house.x: 0x10 -> 15", "house.x: 0x10 -> 17"));
}

TEST_F(Findings, ForbidsAndVictoryAreMutatedAndInvariantsAreNamed) {
    folder.write("b.yaml",
                 "ruleset: b\nforbid: [{id: house.f, action: move, when: round < 3}]\n"
                 "invariants: [{id: house.i, holds: round >= round}]\nvictory: {when: round > 3}\n");
    const auto result = json_of(mutate, 1);
    EXPECT_THAT(names(result["survivors"]),
                ElementsAre("house.f: switched off", "house.f: 3 -> 2", "house.f: 3 -> 4", "victory.when: switched off",
                            "victory.when: 3 -> 2", "victory.when: 3 -> 4"));
    EXPECT_EQ(result["killers"].size(), 6U);
    EXPECT_THAT(result["hints"]["house.f: switched off"], HasSubstr("with illegal: house.f"));
    EXPECT_THAT(names(result["unmutated"]), ElementsAre("house.i"));
}

TEST_F(Findings, WhatTheVariantChangedComesFirst) {
    folder.write("b.yaml", "ruleset: b\nvictory: {vp: 30}\nmovement: {locked_capitals: true}\n");
    EXPECT_THAT(names(json_of(mutate, 1)["survivors"]),
                ElementsAre("movement.locked_capitals: true -> false", "victory.vp: 30 -> 29", "victory.vp: 30 -> 31",
                            "move.locked-capital: switched off"));
    const auto all = json_of(
        "mutate pass.yaml --rules b.yaml --ignore units --ignore setup --ignore cards --ignore "
        "production --ignore centres --ignore combat --ignore ceasefire --ignore retreat",
        1);
    EXPECT_EQ(all["survivors"][3], "move.locked-capital: switched off");
    EXPECT_THAT(names(all["survivors"]), Contains("die.sides: 6 -> 7"));
    EXPECT_EQ(folder.dustcheck("mutate pass.yaml --only-changes").exit, 2);
}

TEST_F(Findings, AChangeWithNoMutantIsNamed) {
    folder.write("b.yaml", "ruleset: b\ncards: {deck: [1/1/5, 5/1/1]}\n");
    const auto result = json_of(mutate, 0);
    EXPECT_THAT(names(result["unmutated"]), ElementsAre("cards.deck"));
    EXPECT_EQ(result["warnings"].size(), 1U);
}

TEST_F(Findings, AMutantThatCannotBePlayedIsNotKilled) {
    adjust("attacks", "round // 1");
    folder.write("pass.yaml", std::string(kPass) + "    expect: {attacks_left: 4}\n");
    const auto result = json_of(mutate, 1);
    EXPECT_THAT(names(result["undecided"]), ElementsAre("house.x: 1 -> 0"));
    EXPECT_THAT(names(result["survivors"]), IsEmpty());
    EXPECT_EQ(result["killed"], 2);
}

TEST_F(Findings, ARuleOfTheSameIdKillsNothing) {
    folder.write("b.yaml", "ruleset: b\nforbid: [{id: house.f, action: attack, when: phase == \"combat\"}]\n");
    folder.write("pass.yaml", std::string(kPass) +
                                  "    illegal: house.f\n"
                                  "rules: {forbid: [{id: house.f, action: attack, when: round == 2}]}\n");
    EXPECT_THAT(names(json_of(mutate, 1)["survivors"]), ElementsAre("house.f: switched off"));
}

TEST_F(Findings, DiffStagesABattleWhereARuleApplies) {
    adjust("dice", R"(player == battle.defender and in_group(battle.to, "hills") and round == 7 and 2 or 0)");
    for (const std::string where : {"pass.yaml", "--map map.yaml"}) {
        folder.write("map.yaml", "land: [vale, pass]\nlinks: {pass: [vale]}\ngroups: {hills: [pass]}\n");
        const auto odds = json_of("diff standard b.yaml --trials 0 " + where, 1)["odds"];
        ASSERT_EQ(odds.size(), 1U);
        EXPECT_EQ(odds[0]["rule"], "house.x");
        EXPECT_THAT(odds[0]["battle"], HasSubstr("on blue in pass, in round 7"));
        EXPECT_LT(odds[0]["b"]["captured"], odds[0]["a"]["captured"]);
    }
    const auto elsewhere = json_of("diff standard b.yaml --trials 0", 1);
    EXPECT_THAT(elsewhere["odds"], IsEmpty());
    EXPECT_EQ(elsewhere["odds_not_tried"][0]["rule"], "house.x");
}

TEST_F(Findings, DiffStagesABattleWhereTwoFormsOfARuleDiffer) {
    adjust("hit_faces", "round >= 5 and 1 or 0", "a.yaml");
    adjust("hit_faces", "round >= 6 and 1 or 0");
    EXPECT_THAT(json_of("diff a.yaml b.yaml --trials 0", 1)["odds"][0]["battle"], HasSubstr("in round 5"));
}

TEST_F(Findings, DiffSeesAStrikeShift) {
    adjust("dice", R"(battle.kind == "shore" and 1 or 0)");
    const auto left = json_of("diff standard b.yaml --trials 0", 1)["odds"].at(0)["defenders_left"];
    EXPECT_LT(left["b"], left["a"]);
}

TEST_F(Findings, YamlForPastingIsNeverBroken) {
    std::string add = "round";
    for (int term = 0; term < 20; ++term) {
        add += " + round";
    }
    adjust("income", add);
    EXPECT_THAT(folder.dustcheck("diff standard b.yaml --trials 0").out, HasSubstr(add));
}

TEST_F(Findings, FuzzClaimsToReachOnlyWhatAGameReached) {
    const std::string fuzz = "fuzz --holds 'round < 2'";
    const auto shrunk = json_of(fuzz, 1)["failure"];
    EXPECT_EQ(std::tuple(shrunk["reachable"], shrunk["start"]), std::tuple(false, "well-formed"));
    EXPECT_THAT(folder.read("counterexample.yaml"), HasSubstr("--no-shrink"));

    const auto whole = json_of(fuzz + " --no-shrink --record games", 1);
    EXPECT_EQ(std::tuple(whole["failure"]["reachable"], whole["failure"]["start"]), std::tuple(true, "deal"));
    EXPECT_THAT(folder.read("counterexample.yaml"), Not(HasSubstr("given:")));
    EXPECT_EQ(folder.read("counterexample.yaml"), folder.read("games/game-000001.yaml"));
    EXPECT_EQ(json_of("run games", 1)["scenarios"][0]["failure"]["step"], whole["failure"]["steps"]);

    folder.write("least.yaml", "scenario: s\nmap: {land: [a]}\ngiven: {phase: combat}\n");
    const auto least = json_of("fuzz least.yaml --holds 'phase == \"combat\" and turn == \"red\"'", 1)["failure"];
    EXPECT_EQ(std::tuple(least["reachable"], least["start"]), std::tuple(true, "file"));
}

TEST_F(Findings, NoneIsLostWithItsFile) {
    folder.write("b.yaml", "ruleset: b\nunits: {tank: {cost: 3}}\n");
    const std::vector<std::pair<std::string, std::string>> places{
        {"fuzz pass.yaml --holds 'round < 3'", "/failure"},
        {"explore pass.yaml --until battle --find 'battle == nil'", "/witness"},
        {"diff standard b.yaml", "/witness"},
        {mutate, "/killers/units.tank.cost: 3 -> 4"}};
    for (const auto& [command, place] : places) {
        const std::string line = command + " --out pass.yaml/out.yaml";
        const auto finding = json_of(line, 2).at(nlohmann::json::json_pointer(place));
        EXPECT_TRUE(finding["file"].is_null());
        EXPECT_THAT(finding["yaml"], HasSubstr("steps:"));
        EXPECT_THAT(finding["error"]["message"], HasSubstr("cannot"));
        const Ran ran = folder.dustcheck(line);
        EXPECT_THAT(ran.out, HasSubstr("steps:"));
        EXPECT_THAT(ran.err, HasSubstr("error: cannot"));
    }
    EXPECT_FALSE(json_of("fuzz pass.yaml --holds 'round < 3' --record pass.yaml/games", 2)["failure"].is_null());
}

}  // namespace
}  // namespace dust
