#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/web/questions.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

using Json = nlohmann::json;

Json reply_about(const std::string& text, Json question) {
    question.update({{"path", "f.yaml"}, {"drafts", {{"f.yaml", text}}}});
    return Json::parse(answer_question(question.dump(), {std::make_shared<MemoryFiles>()}, 1));
}

// The new text, or else the first error.
std::string text_in(const Json& reply) {
    return reply.contains("report") ? reply["report"].value("text", "") : reply["errors"][0].value("code", "");
}

std::string edited(const std::string& text, const char* edit) {
    return text_in(reply_about(text, {{"ask", "edit"}, {"edits", Json::array({Json::parse(edit)})}}));
}

TEST(Edits, ChangeOnlyWhatTheyName) {
    const std::string rules =
        "# ours\nruleset: r  # name\ncombat:\n  # why\n  capital_lock: 10  # low\ndie: {sides: 8}\n";
    EXPECT_EQ(edited(rules, R"({"path": ["combat", "capital_lock"], "set": 5})"),
              "# ours\nruleset: r  # name\ncombat:\n  # why\n  capital_lock: 5  # low\ndie: {sides: 8}\n");
    EXPECT_EQ(edited(rules, R"({"path": ["die", "hits"], "set": 3})"),
              "# ours\nruleset: r  # name\ncombat:\n  # why\n  capital_lock: 10  # low\ndie: {sides: 8, hits: 3}\n");
    EXPECT_EQ(edited(rules, R"({"path": ["die"]})"),
              "# ours\nruleset: r  # name\ncombat:\n  # why\n  capital_lock: 10  # low\n");
    EXPECT_EQ(edited("land:\n- a  # one\n- b\n", R"({"path": ["land", "1"], "insert": "c: #d"})"),
              "land:\n- a  # one\n- \"c: #d\"\n- b\n");
}

TEST(Edits, KeepTheLinesOfAListInBracketsAndThePlaceOfAKey) {
    const std::string map = "land: [\n  a,  # one\n  b,  # two\n  c\n]\nlinks:\n  a: [c]  # bridge\n";
    EXPECT_EQ(edited(map, R"({"path": ["land", "1"]})"),
              "land: [\n  a,  # one\n  # two\n  c\n]\nlinks:\n  a: [c]  # bridge\n");
    EXPECT_THAT(edited(map, R"({"path": ["links", "a"], "rename": "b"})"), testing::EndsWith("\n  b: [c]  # bridge\n"));
    EXPECT_THAT(edited("scenario: s\nsteps: [\n  {note: a},  # one\n  {note: b}\n]\n",
                       R"({"path": ["steps", "2"], "insert": {"note": "c"}})"),
                testing::EndsWith("[\n  {note: a},  # one\n  {note: b},\n  {note: c}\n]\n"));
}

TEST(Edits, AreRefusedWhereTheyWouldBreakTheFileOrChangeAnAlias) {
    EXPECT_EQ(edited("land: [a, b]\n", R"({"path": ["vk"], "set": ["c"]})").find("land"), std::string::npos);
    EXPECT_EQ(edited("land: &all [a, b]\nvk: *all\n", R"({"path": ["land", "0"]})"), "edit.only-by-hand");
}

const std::string kFront =
    "scenario: s\nmap: {land: [a, b, c], links: {a: [b], b: [c]}}\n"
    "given: {phase: production, board: {a: {owner: red, tank: 2}, b: {owner: blue, tank: 1}}}\n";

Json recorded(const std::string& step, Json more = Json::object()) {
    more.update({{"ask", "record"}, {"text", step}});
    return reply_about(kFront, more);
}

TEST(Recording, EndsThePhasesThatStandInTheWay) {
    EXPECT_EQ(recorded("attack: {from: a, to: b}")["report"]["rulings"][0]["id"], "turn.phase");
    EXPECT_THAT(text_in(recorded("attack: {from: a, to: b}", {{"ends_phases", true}})),
                testing::StartsWith(kFront + "steps:\n  - end: production\n  - end: movement\n  - attack:"));
    EXPECT_EQ(recorded("{move: {from: b, to: c}, by: blue}", {{"ends_phases", true}})["report"]["step"], 5);
}

TEST(Recording, NeverGivesAStepToTheNextPlayerUnasked) {
    const std::string text = "scenario: s\ngiven: {phase: combat, board: {paris: {owner: red, tank: 1}}}\n";
    const Json reply = reply_about(
        text, {{"ask", "record"}, {"text", "build: paris"}, {"ends_phases", true}, {"keeps_illegal", true}});
    EXPECT_EQ(reply["report"]["rulings"][0]["id"], "turn.phase");
    EXPECT_EQ(reply["report"]["step"], 1);
}

TEST(Recording, KeepsARefusedStepOnlyWhenAskedAndThenItPasses) {
    EXPECT_EQ(text_in(recorded("build: c")), "");
    const std::string text = text_in(recorded("build: c", {{"keeps_illegal", true}}));
    EXPECT_THAT(text, testing::HasSubstr("illegal: "));
    EXPECT_EQ(reply_about(text, {{"ask", "run"}, {"paths", {"f.yaml"}}})["conclusion"], "held");
}

Ran run_steps(const std::string& steps) {
    const ScratchFolder folder;
    folder.write("s.yaml", kFront + "steps:\n" + steps);
    return folder.dustcheck("run s.yaml");
}

TEST(Set, CorrectsThePositionWithNoRuleOfPlayAsked) {
    const Ran ran = run_steps(
        "- set: {board: {c: {owner: red, mech: 3, centre: true}, b: free}, vp: {blue: 7}, points: 20}\n"
        "  expect: {vp: {blue: 7}, board: {b: free, a: {owner: red, tank: 2}}, tokens: {red: {vk: 0}}}\n"
        "- {produce: {at: c, units: {mech: 2}}, expect: {points: 10, board: {c: {owner: red, mech: 5}}}}\n");
    EXPECT_EQ(ran.exit, 0) << ran.out << ran.err;
}

TEST(Set, IsHeldToTheInvariantsOfAState) {
    const Ran ran = run_steps("- set: {board: {c: {owner: red, tank: 59}}}\n");
    EXPECT_EQ(ran.exit, 1);
    EXPECT_THAT(ran.out, testing::HasSubstr("inv.supply"));
    EXPECT_EQ(run_steps("- set: {moves_left: 2}\n").exit, 1);
}

TEST(Set, RefusesWhatItCannotCorrect) {
    for (const std::string step : {"set: {round: 3}", "set: {}", "{set: {points: 1}, end: turn}",
                                   "set: {board: {c: {tank: 1}}}", "{set: {points: 1}, illegal: turn.phase}"}) {
        EXPECT_EQ(run_steps("- " + step + '\n').exit, 2) << step;
    }
}

TEST(ExportStep, StartsFromTheSameStateAtAnyMomentOfAGame) {
    const std::string game = read_whole(source_path("scenarios/examples/whole-game.yaml"));
    const auto state_of = [](const std::string& text, int step) {
        return reply_about(text, {{"ask", "view"}, {"step", step}})["report"]["play"]["state"];
    };
    const int steps = reply_about(game, {{"ask", "view"}})["report"]["play"]["step"];
    for (int step = 0; step <= steps; step += 7) {
        const Json exported = reply_about(game, {{"ask", "export"}, {"step", step}});
        ASSERT_TRUE(exported.contains("report")) << step << exported;
        Json now = state_of(exported["report"], 1'000'000);
        Json then = state_of(game, step);
        // How the last battle ended is no part of a start.
        now.erase("outcome");
        then.erase("outcome");
        EXPECT_EQ(Json::diff(then, now), Json::array()) << step;
    }
}

}  // namespace
}  // namespace dust
