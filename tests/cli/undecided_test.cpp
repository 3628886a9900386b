#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

class ThreeAnswers : public testing::Test {
protected:
    void write_combat(const std::string& rules, const std::string& army, const std::string& steps = "[]") const {
        folder.write("s.yaml", "scenario: s\nmap: {land: [a, b], links: {a: [b]}}\nrules: " + rules +
                                   "\ngiven: {phase: combat, round: 2, board: {a: {owner: red, " + army +
                                   "}, b: {owner: blue, tank: 1}}}\nsteps: " + steps + '\n');
    }
    void write_forced_attack(const std::string& forbidden_when) const {
        write_combat(
            "{forbid: [{id: house.go, action: end, when: attacks_left > 0}, {id: house.no, action: attack, when: '" +
                forbidden_when + "'}]}",
            "tank: 60, fighter: 20, mech: 20, bomber: 15");
    }
    Json json_of(const std::string& arguments, int exit) const {
        const Ran ran = folder.dustcheck(arguments + " --format json");
        EXPECT_EQ(ran.exit, exit) << arguments << '\n' << ran.err;
        return Json::parse(ran.out);
    }

    ScratchFolder folder;
};

TEST_F(ThreeAnswers, ADeadEndIsFoundBehindAGreatArmy) {
    for (const char* condition : {"round < 3", "action.count < 200", "action.units.mech + action.units.bomber < 99"}) {
        write_forced_attack(condition);
        EXPECT_EQ(json_of("run s.yaml", 1)["scenarios"][0]["failure"]["kind"], "invariant") << condition;
    }
}

TEST_F(ThreeAnswers, TheOneAllowedAttackOfAGreatArmyIsFound) {
    write_forced_attack("action.count ~= 57 or action.units.bomber ~= 14");
    const Json options = json_of("legal s.yaml", 0)["options"];
    ASSERT_EQ(options.size(), 1U);
    EXPECT_EQ(options[0]["most"], 57);
    EXPECT_EQ(options[0]["units"], Json::parse(R"({"tank": 43, "fighter": 20, "mech": 20, "bomber": 14})"));
}

TEST_F(ThreeAnswers, StrategicMovesFromManyAreasAreDecided) {
    const auto write_forced_move = [&](const std::string& forbidden_when) {
        std::string areas = "a0";
        std::string board = "a0: {owner: red, bomber: 1}";
        for (int area = 1; area < 15; ++area) {
            areas += ", a" + std::to_string(area);
            board += ", a" + std::to_string(area) + ": {owner: red, bomber: 1}";
        }
        folder.write("s.yaml", "scenario: s\nmap: {land: [b, c, d, e, f, g, h, i, j, k, " + areas +
                                   "]}\nrules: {forbid: [{id: house.go, action: end, when: moves_left > 0}, {id: "
                                   "house.no, action: move, when: '" +
                                   forbidden_when + "'}]}\ngiven: {phase: movement, board: {" + board + "}}\n");
    };
    for (const char* condition : {"action.count < 16", "action.units.bomber < 16"}) {
        write_forced_move(condition);
        EXPECT_EQ(json_of("run s.yaml", 1)["scenarios"][0]["failure"]["kind"], "invariant") << condition;
    }
    write_forced_move("action.count ~= 15");
    const std::string step = json_of("legal s.yaml", 0)["options"][0]["step"];
    EXPECT_EQ(json_of("legal s.yaml --why '" + step + "'", 0)["legal"], true);
}

TEST_F(ThreeAnswers, ASlowClaimKeepsToTheTime) {
    write_combat("{}", "tank: 30, mech: 20");
    const Json search =
        json_of("explore s.yaml --time 0.01 --holds '(function() for i = 1, 5e6 do end return true end)()'", 1);
    EXPECT_EQ(search["stopped"], "time");
    EXPECT_LT(search["states"], 20);
}

TEST_F(ThreeAnswers, AGameThatCannotBePlayedOutIsUndecided) {
    write_combat(
        "{ceasefire: {rolls: 0}, adjust: [{id: house.blunt, value: hit_faces, add: -2}], forbid: [{id: house.stay, "
        "action: retreat, when: round > 0}]}",
        "tank: 1", "[{attack: {from: a, to: b}}]");
    EXPECT_EQ(json_of("fuzz s.yaml --games 1", 1)["abandoned"], 1);
    EXPECT_THAT(folder.dustcheck("fuzz s.yaml --games 1").out, HasSubstr("Undecided"));
}

TEST_F(ThreeAnswers, ASearchThatIsCutShortIsUndecided) {
    write_combat("{}", "tank: 3");
    EXPECT_EQ(json_of("explore s.yaml --max-states 3", 1)["verdict"], "undecided");
    EXPECT_EQ(json_of("explore s.yaml", 0)["verdict"], "held");
    EXPECT_EQ(json_of("explore s.yaml --holds 'army(player) > 0'", 1)["verdict"], "broken");
}

TEST_F(ThreeAnswers, ABattleWithNoCeasefireIsCoveredUnlessItsMissesAreRead) {
    write_combat("{ceasefire: {rolls: 0}}", "tank: 2", "[{attack: {from: a, to: b}}]");
    EXPECT_EQ(json_of("explore s.yaml --until battle --holds 'army(player) <= 2'", 0)["complete"], true);
    EXPECT_EQ(
        json_of("explore s.yaml --until battle --find 'battle ~= nil and battle.misses == 7'", 0)["witness"]["steps"],
        7);
    EXPECT_EQ(json_of("explore s.yaml --until battle --holds 'battle == nil or battle.misses < 10^9' --time 0.05",
                      1)["stopped"],
              "time");
}

TEST_F(ThreeAnswers, ARollThatCannotHappenIsRefusedAndNotOffered) {
    const auto with_faces = [](int add) {
        return "{adjust: [{id: house.faces, value: hit_faces, add: " + std::to_string(add) + "}]}";
    };
    write_combat(with_faces(-2), "tank: 1", "[{attack: {from: a, to: b}}, {roll: 1, illegal: battle.dice}]");
    EXPECT_EQ(json_of("legal s.yaml", 0)["options"][0]["summary"], "0 hits for blue");
    write_combat(with_faces(4), "tank: 2", "[{attack: {from: a, to: b}}, {roll: 0, illegal: battle.dice}]");
    EXPECT_EQ(json_of("explore s.yaml --until battle --actions roll --find 'outcome == \"ceasefire\"'", 1)["complete"],
              true);
}

TEST_F(ThreeAnswers, OnlyACertaintyIsAHundredPerCent) {
    for (const char* army : {"tank=30,mech=20", "tank=999,mech=999"}) {
        const std::string odds = folder.dustcheck(std::string("odds --defend tank=1 --attack ") + army).out;
        EXPECT_THAT(odds, testing::ContainsRegex("captured +>99.9%")) << army;
        EXPECT_THAT(odds, testing::Not(HasSubstr("100.0%"))) << army;
    }
    folder.write("sure.yaml", "ruleset: sure\ndie: {hits: 6}\n");
    EXPECT_THAT(folder.dustcheck("odds --attack tank=3 --defend tank=1 --rules sure.yaml").out,
                testing::ContainsRegex("captured +100.0%"));
}

TEST_F(ThreeAnswers, StuckGamesFailASimulation) {
    folder.write("stuck.yaml", "ruleset: stuck\nforbid: [{id: house.no, action: play, when: round > 1}]\n");
    EXPECT_EQ(json_of("simulate --games 2 --rules stuck.yaml", 1)["stuck"], 2);
    EXPECT_EQ(json_of("simulate --games 2 --against stuck.yaml", 1)["stuck"], 0);
}

TEST_F(ThreeAnswers, RulesThatNeverCameToAnythingAreNamed) {
    folder.write(
        "idle.yaml",
        "ruleset: idle\nforbid: [{id: house.never, action: move, when: round > 99}]\n"
        "adjust: [{id: house.zero, value: income, add: round // 99}, {id: house.one, value: moves, add: 1}]\n");
    const Json fuzzed = json_of("fuzz --games 3 --rules idle.yaml", 0);
    EXPECT_EQ(fuzzed["never_refused"].back(), "house.never");
    EXPECT_EQ(fuzzed["always_zero"], Json::array({"house.zero"}));
    EXPECT_THAT(folder.dustcheck("fuzz --games 3 --rules idle.yaml").out,
                HasSubstr("Never added anything: house.zero"));
}

TEST_F(ThreeAnswers, SixPlayersSeeEveryRuleRefuse) {
    EXPECT_EQ(json_of("fuzz --players 6 --games 200", 0)["never_refused"], Json::array());
}

}  // namespace

}  // namespace dust
