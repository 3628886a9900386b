#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

class ExactCommands : public testing::Test {
protected:
    ExactCommands() {
        workspace.write("duel.yaml", R"(scenario: A duel
map: {land: [a, b], links: {a: [b]}}
given: {phase: combat, board: {a: {owner: red, tank: 1}, b: {owner: blue, tank: 1}}}
steps: [attack: {from: a, to: b}, roll: 0]
)");
    }

    nlohmann::json answer(const std::string& arguments, int exit = 0) const {
        const Ran ran = workspace.dustcheck(arguments + " --format json");
        EXPECT_EQ(ran.exit, exit) << arguments << ran.err;
        return nlohmann::json::parse(ran.out);
    }
    void expect_to_say(const std::string& arguments, int exit, const std::string& part) const {
        const Ran ran = workspace.dustcheck(arguments);
        EXPECT_EQ(ran.exit, exit) << arguments << ran.err;
        EXPECT_NE((exit == 2 ? ran.err : ran.out).find(part), std::string::npos) << arguments << ran.out << ran.err;
    }

    ScratchFolder workspace;
};

TEST_F(ExactCommands, OddsGoOnFromWhereAScenariosBattleStands) {
    const nlohmann::json odds = answer("odds duel.yaml");
    EXPECT_NEAR(odds["outcomes"]["captured"], 1.0 / 3, 1e-12);
    EXPECT_EQ(odds["outcomes"].size(), 6U);
    EXPECT_NEAR(odds["expected_loss"]["defender"], 2.0 / 3, 1e-12);
    EXPECT_EQ(odds["survivors"]["defender"][0]["units"], nlohmann::json({{"tank", 1}}));
    EXPECT_EQ(odds["survivors"]["defender"][1]["units"], nlohmann::json::object());
    EXPECT_EQ(answer("odds duel.yaml --step 1")["outcomes"],
              answer("odds --attack TANK=1 --defend tank=1")["outcomes"]);
    EXPECT_EQ(answer("odds --table tank --size 2")["table"][2]["outcomes"],
              answer("odds --attack tank=2 --defend tank=1")["outcomes"]);
}

TEST_F(ExactCommands, OddsExplainBadInput) {
    expect_to_say("odds", 2, "name a battle");
    expect_to_say("odds --attack tank=1", 2, "--defend is missing");
    expect_to_say("odds --attack tnak=1 --defend tank=1", 2, "did you mean 'tank'");
    expect_to_say("odds --attack tank --defend tank=1", 2, "UNIT=N");
    expect_to_say("odds --attack tank=1,tank=2 --defend tank=1", 2, "twice");
    expect_to_say("odds --attack tank=0 --defend tank=1", 2, "at least one unit");
    expect_to_say("odds --attack sub=1 --defend tank=1", 2, "sub cannot attack");
    expect_to_say("odds --attack sub=1 --defend sub=1 --kind naval --centre", 2, "cannot have a centre");
    expect_to_say("odds --attack tank=9000 --defend tank=9000", 2, "limit of 60,000,000 states");
    expect_to_say("odds duel.yaml --capital", 2, "its own battle");
    expect_to_say("odds duel.yaml --step 0", 2, "no battle is open");
}

TEST_F(ExactCommands, ExploreProvesOnlyWhatItCovers) {
    const std::string proof = "explore duel.yaml --holds 'army(player) <= 1'";
    EXPECT_EQ(answer(proof)["complete"], true);
    EXPECT_EQ(answer(proof)["witness"], nullptr);
    EXPECT_EQ(answer(proof + " --max-states 2", 1)["complete"], false);
    expect_to_say(proof + " --max-transitions 1", 1, "NOT covered: --max-transitions");
    expect_to_say("explore duel.yaml --max-states 2", 1, "NOT covered");
    expect_to_say("explore duel.yaml --find 'outcome == \"mutual\"'", 1, "true in no state of the scope");
    expect_to_say("explore duel.yaml --find 'owner(\"a\") == \"rde\"'", 2, "did you mean 'red'");
    expect_to_say("explore duel.yaml --actions rol", 2, "roll");
    workspace.write("deal.yaml", "scenario: From the deal\n");
    expect_to_say("explore deal.yaml", 2, "cannot start at the deal");
}

TEST_F(ExactCommands, ExploreWritesScenariosThatRun) {
    EXPECT_EQ(answer("explore duel.yaml --find 'outcome == \"ceasefire\"' --out way.yaml")["witness"]["steps"], 2);
    expect_to_say("run way.yaml", 0, "1 passed");
    EXPECT_EQ(answer("explore duel.yaml --holds 'outcome ~= \"captured\"'", 1)["witness"]["steps"], 1);
    expect_to_say("run counterexample.yaml", 1, "house.holds");
}

TEST_F(ExactCommands, AFocusedCounterexampleReplaysOnTheWholeBoard) {
    workspace.write("front.yaml", R"(scenario: A front
given:
  phase: combat
  board:
    paris: {owner: red, tank: 2}
    iberia: {owner: blue, tank: 1}
    tibet: {owner: red, tank: 9, mech: 9}
    india: {owner: blue, tank: 9, mech: 9}
)");
    const std::string search = "explore front.yaml --focus Paris --holds ";
    const nlohmann::json proof = answer(search + "'owner(\"india\") == \"blue\"'");
    EXPECT_EQ(proof["complete"], true);
    EXPECT_EQ(proof["areas"].size(), 6U);
    EXPECT_NE(proof["scope"].get<std::string>().find("within 1 link of paris"), std::string::npos);
    EXPECT_EQ(answer(search + "'owner(\"iberia\") ~= \"red\"'", 1)["stopped"], "counterexample");
    expect_to_say("run counterexample.yaml", 1, "house.holds");
    expect_to_say("explore front.yaml --radius 2", 2, "--radius needs --focus");
    expect_to_say("explore front.yaml --focus parsi", 2, "did you mean 'paris'");
    expect_to_say("explore duel.yaml --focus a --radius 0", 2, "is not within --focus");
}

TEST_F(ExactCommands, RetreatsAreWorthSomethingAndComeWithAdvice) {
    const nlohmann::json odds = answer("odds --attack tank=3,mech=1 --defend tank=2 --centre --retreats --worth 6");
    const auto& lost = odds["expected_loss"];
    EXPECT_NEAR(odds["value"],
                lost["defender"].get<double>() - lost["attacker"].get<double>() +
                    6 * odds["outcomes"]["captured"].get<double>(),
                1e-9);
    EXPECT_EQ(answer("odds --attack tank=1 --defend tank=5 --retreats")["advice"]["attacker"]["now"]["retreat"],
              nlohmann::json({{"tank", 1}}));
    expect_to_say("odds --attack tank=1 --defend tank=1 --worth 3", 2, "--retreats");
    expect_to_say("odds --attack tank=1 --defend tank=1 --retreats --worth lots", 2, "--worth");
}

TEST_F(ExactCommands, AttacksAreRankedAndTheirStepsCanBePasted) {
    const std::string position = R"(scenario: A choice
map: {land: [a, strong, weak], sea: [s], links: {a: [strong, weak, s]}}
given:
  phase: combat
  board: {a: {owner: red, tank: 3, bomber: 1}, strong: {owner: blue, tank: 5}, weak: {owner: blue, tank: 1},
          s: {owner: blue, sub: 1}}
)";
    workspace.write("choice.yaml", position);
    const nlohmann::json attacks = answer("odds choice.yaml --attacks")["attacks"];
    ASSERT_EQ(attacks.size(), 3U);
    EXPECT_EQ(attacks[0]["to"], "weak");
    EXPECT_EQ(attacks[2]["kind"], "antisub");
    for (const nlohmann::json& attack : attacks) {
        workspace.write("pasted.yaml", position + "steps:\n  - " + attack["step"].get<std::string>() + '\n');
        const nlohmann::json odds = answer("odds pasted.yaml");
        EXPECT_EQ(odds["outcomes"], attack["outcomes"]);
        EXPECT_EQ(odds["expected_loss"], attack["expected_loss"]);
    }
    expect_to_say("odds duel.yaml --attacks", 0, "turn.battle");
    expect_to_say("odds --attacks", 2, "--attacks");
}

TEST_F(ExactCommands, SimulatedShardsAddUp) {
    const std::string games = "simulate --games 7 --players 3 --seed 8";
    const nlohmann::json whole = answer(games);
    const nlohmann::json one = answer(games + " --shard 1/2");
    const nlohmann::json other = answer(games + " --shard 2/2 --jobs 1");
    for (const char* path : {"/games", "/finished", "/wins_by_seat/0", "/wins_by_seat/2", "/figures/rounds/sum",
                             "/figures/units_built/tank/sum", "/figures/battle_outcomes/captured/of"}) {
        const nlohmann::json::json_pointer field(path);
        EXPECT_EQ(one.at(field).get<double>() + other.at(field).get<double>(), whole.at(field).get<double>()) << path;
    }
    EXPECT_LT(whole["rounds"]["low"], whole["rounds"]["high"]);
    EXPECT_EQ(answer(games + " --shard 9/9")["games"], 0);
}

TEST_F(ExactCommands, SimulateSaysWhatItsFiguresAre) {
    expect_to_say("simulate --games 1", 0, "figures of simple bots");
    expect_to_say("simulate --games 2 --max-rounds 1", 0, "2 games had no end by round 1");
    const nlohmann::json both = answer("simulate --games 4 --against quick");
    EXPECT_LT(both["against"]["rounds"]["mean"], both["rounds"]["mean"]);
    EXPECT_LT(both["difference"]["rounds"]["mean"], 0);
}

}  // namespace
}  // namespace dust
