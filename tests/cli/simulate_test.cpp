#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

class SimulateCommand : public testing::Test {
protected:
    void SetUp() override {
        folder_.write("s.yaml", R"(scenario: Other
---
scenario: Last stand
map: {land: [a, b], capitals: [a, b], links: {a: [b]}}
given:
  round: 9
  phase: combat
  vp: {red: 38, blue: 30}
  capitals: {red: a, blue: b}
  board: {a: {owner: red, tank: 9}, b: {owner: blue, tank: 1}}
steps:
  - attack: {from: a, to: b, units: {tank: 8}}
  - roll: 0
  - {roll: 1, expect: {outcome: captured}}
  - end: turn
  - end: turn
expect: {winners: [red]}
)");
    }

    nlohmann::json json_of(const std::string& arguments) const {
        const Ran ran = folder_.dustcheck("simulate --games 3 --format json " + arguments);
        EXPECT_EQ(ran.exit, 0) << ran.err;
        return nlohmann::json::parse(ran.out);
    }
    void expect_to_say(const std::string& arguments, int exit, const std::string& text) const {
        const Ran ran = folder_.dustcheck(arguments);
        EXPECT_EQ(ran.exit, exit) << arguments;
        EXPECT_THAT(ran.out + ran.err, testing::HasSubstr(text));
    }

    ScratchFolder folder_;
};

TEST_F(SimulateCommand, PlaysOnFromAnOpenBattle) {
    const nlohmann::json json = json_of("s.yaml --name stand --step 1");
    EXPECT_EQ(json["start"], nlohmann::json::parse(R"({"scenario":"Last stand","step":1,"round":9,"phase":"combat"})"));
    EXPECT_EQ(json["wins_by_seat"], nlohmann::json::parse("[3, 0]"));
    EXPECT_EQ(json["figures"]["capitals_taken"]["sum"], 3);
    EXPECT_EQ(json["figures"]["winning_margin"]["mean"], 38 + 6 - 30);
    EXPECT_EQ(json["figures"]["half_time_leader_loses"]["of"], 3);
    EXPECT_LT(json["rounds"]["low"], json["rounds"]["high"]);
}

TEST_F(SimulateCommand, SaysWhenThereIsNothingLeftToPlay) {
    expect_to_say("simulate s.yaml --name stand", 0, "already over at step 5");
    EXPECT_EQ(json_of("s.yaml --name stand")["finished"], 3);
}

TEST_F(SimulateCommand, ComparesRulesetsFromTheSameSteps) {
    folder_.write("long.yaml",
                  "ruleset: Long\nvictory: {vp: 50}\nforbid: [{id: house.x, action: buy, when: round < 2}]");
    const nlohmann::json json = json_of("- --name stand --against long.yaml < s.yaml");
    EXPECT_EQ(json["against"]["rounds"]["mean"], 10);
    EXPECT_EQ(json["never_took_effect"], nlohmann::json::array());
    EXPECT_EQ(json["against"]["never_took_effect"], nlohmann::json::array({"house.x"}));
    expect_to_say("simulate s.yaml --name stand --against long.yaml --games 2", 0, "house.x never took effect");
    folder_.write("locked.yaml", "ruleset: Locked\ncombat: {capital_lock: 50}");
    expect_to_say("simulate s.yaml --name stand --against locked.yaml", 1, "must also be legal under locked.yaml");
}

TEST_F(SimulateCommand, TheSecondRulesetReplacesAScenariosOwn) {
    folder_.write("own.yaml", "scenario: own\nrules: {victory: {max_rounds: 1}}\n");
    const nlohmann::json json = json_of("own.yaml --against standard");
    EXPECT_EQ(json["rounds"]["mean"], 1);
    EXPECT_GT(json["against"]["rounds"]["mean"], 2);
}

TEST_F(SimulateCommand, PlayersHaveTheNamesGiven) {
    folder_.write("gift.yaml", "ruleset: Gift\nadjust: [{id: house.x, value: score, add: player == 'Bo' and 99 or 0}]");
    const nlohmann::json json = json_of("--players 'Anna, Bo' --rules gift.yaml --strict");
    EXPECT_EQ(json["figures"]["wins_by_seat"]["Bo"]["mean"], 1);
    EXPECT_EQ(json["players"], 2);
    expect_to_say("fuzz --players anna,bo --games 1 --max-rounds 1 --holds 'vp(\"bo\") >= 0'", 0, "No failure");
    expect_to_say("simulate --players anna", 2, "or that many names");
    expect_to_say("simulate --players anna,Anna", 2, "declared twice");
    expect_to_say("simulate --players anna,neutral", 2, "reserved word");
    expect_to_say("simulate s.yaml --players anna,bo", 2, "cannot be used with FILE");
    expect_to_say("simulate --step 1", 2, "none is given");
}

}  // namespace
}  // namespace dust
