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
