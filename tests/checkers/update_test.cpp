#include "checkers/replay/update.hpp"

#include <gtest/gtest.h>

#include "tests/support/scenarios.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

constexpr std::string_view kUpdatedHead = R"(scenario: Città # kept
map: {land: [a, b, c], links: {a: [b]}}
given:
  phase: combat
  hands: {red: [1/1/5, 3/2/2]}
  board: {a: {owner: red, tank: 2, mech: 1}, b: {owner: blue, tank: 1}}
)";

// The text after the head, once it has been updated.
std::string updated_tail(const std::string& tail, Status status = Status::Passed) {
    const ScratchFolder workspace;
    const std::string path = workspace.write("s.yaml", std::string(kUpdatedHead) + tail);
    DocumentLoader loader;
    update_file(path, loader, {});
    EXPECT_EQ(run_suite(std::vector{path}, loader, {}).count(status), 1) << workspace.read("s.yaml");
    EXPECT_TRUE(workspace.read("s.yaml").starts_with(kUpdatedHead));
    return workspace.read("s.yaml").substr(kUpdatedHead.size());
}

TEST(Update, ChangesOnlyTheValuesThatDiffer) {
    EXPECT_EQ(updated_tail("expect: {round:   7 , phase: \"movement\", turn: 'blue', attacks_left: 03}  # why\n"),
              "expect: {round:   2 , phase: \"combat\", turn: 'red', attacks_left: 03}  # why\n");
}

TEST(Update, PlaysOnPastEachDifference) {
    EXPECT_EQ(updated_tail("steps:\n  - {attack: {from: a, to: b}, expect: {battle: {dice: 9, hit_chance: 1/2}}}\n"
                           "  - {roll: 1, expect: {outcome: repelled}}\n"),
              "steps:\n  - {attack: {from: a, to: b}, expect: {battle: {dice: 4, hit_chance: 1/3}}}\n"
              "  - {roll: 1, expect: {outcome: captured}}\n");
}

TEST(Update, EditsAnAreaKeyByKey) {
    EXPECT_EQ(
        updated_tail("expect:\n  board:\n    a:\n      owner: RED  # us\n      bomber: 1\n      tank: 5  # many\n"
                     "    b: free\n    c: {owner: red, tank: 1}\n"),
        "expect:\n  board:\n    a:\n      owner: RED  # us\n      bomber: 0\n      tank: 2  # many\n      mech: 1\n"
        "    b: {owner: blue, tank: 1}\n    c: free\n");
    EXPECT_EQ(updated_tail("expect: {board: {c: {owner: red, tank: 1, centre: true}, a: {tank: 2}}}"),
              "expect: {board: {c: {owner: none, tank: 0, centre: false}, a: {tank: 2, owner: red, mech: 1}}}");
}

TEST(Update, EditsListsItemByItem) {
    EXPECT_EQ(updated_tail("expect: {order: [blue,red], hands: {red: [3/2/2]}, winners: [red]}\n"),
              "expect: {order: [red,blue], hands: {red: [3/2/2, 1/1/5]}, winners: []}\n");
    EXPECT_EQ(updated_tail("expect:\n  hands:\n    red:\n    - 3/2/2  # a\n    - 5/1/1\n    - 4/1/2\n    - 4/2/1  # b\n"
                           "  winners:\n  - red\n"),
              "expect:\n  hands:\n    red:\n    - 3/2/2  # a\n    - 1/1/5\n    # b\n  winners:\n    []\n");
}

TEST(Update, KeepsCommentsWithTheirItems) {
    EXPECT_EQ(updated_tail("expect:\n  order:\n    # above\n    - Blue # high\n    - red\n"),
              "expect:\n  order:\n    - red\n    # above\n    - Blue # high\n");
    EXPECT_EQ(updated_tail("expect:\n  order: [\n    blue, # high\n    red] # low\n"),
              "expect:\n  order: [\n    red, # low\n    blue] # high\n");
    EXPECT_EQ(updated_tail("expect:\n  hands: {red: [\n    5/1/1,\n    3/2/2, # a\n    1/1/5, # b\n    4/1/2\n  ]}\n"),
              "expect:\n  hands: {red: [\n    3/2/2, # a\n    1/1/5 # b\n  ]}\n");
    EXPECT_EQ(updated_tail("expect:\n  board: {b: {\n    owner: blue # them\n  }}\n"),
              "expect:\n  board: {b: {\n    owner: blue, # them\n    tank: 1\n  }}\n");
}

TEST(Update, KeepsJsonAsJson) {
    const ScratchFolder workspace;
    const std::string head =
        R"({"scenario": "s", "map": {"land": ["a", "b", "c"]}, "given": {"phase": "combat", )"
        R"("board": {"a": {"owner": "red", "tank": 2}, "b": {"owner": "red", "tank": 1}}}, "expect": )";
    workspace.write("s.json",
                    head + R"({"board": {"a": "free", "b": {"tank": 1}, "c": {"owner": "red", "tank": 1}}}})");
    EXPECT_EQ(workspace.dustcheck("run s.json --update").exit, 0);
    EXPECT_EQ(
        workspace.read("s.json"),
        head + R"({"board": {"a": {"owner": "red", "tank": 2}, "b": {"tank": 1, "owner": "red"}, "c": "free"}}})");
}

TEST(Update, ReportsOnlyWhatItChanged) {
    const ScratchFolder workspace;
    // The area can never be met as it stands, which is no longer worth a warning once it is mended.
    workspace.write(
        "s.yaml", std::string(kUpdatedHead) + "expect: {battle: {to: b, dice: 1}, board: {a: {tank: 2}, b: \"free\"}}");
    const Ran first = workspace.dustcheck("run s.yaml --update");
    EXPECT_TRUE(first.out.starts_with("updated 3 values in s.yaml\n")) << first.out;
    EXPECT_EQ(first.err.find("never be met"), std::string::npos) << first.err;
    const Ran again = workspace.dustcheck("run s.yaml --update");
    EXPECT_TRUE(again.out.starts_with("pass")) << again.out;
}

TEST(Update, OpensAndClosesABattleAndKeepsItsComments) {
    EXPECT_EQ(updated_tail("expect:\n  battle:\n    to: b  # here\n    dice: 1  # one\n  round: 2\n"),
              "expect:\n  battle:\n    none # here\n      # one\n  round: 2\n");
    EXPECT_EQ(updated_tail("steps: [{attack: {from: a, to: b}, expect: {battle: none}}]\n"),
              "steps: [{attack: {from: a, to: b}, expect: {battle: {from: a, to: b}}}]\n");
}

TEST(Update, LeavesWhatIsAnchoredAliasedOrNotAValue) {
    for (const std::string tail :
         {"expect: {round: &n 7}\n", "x-n: &n 7\nexpect: {round: *n}\n", "x-e: &e\n  round: 7\nexpect: {<<: *e}\n",
          "expect: {board: &b {a: {owner: red, tank: 9}}}\n", "expect: {that: round == 7}\n",
          "steps: [{end: turn, illegal: turn.phase}]\n"}) {
        EXPECT_EQ(updated_tail(tail, Status::Failed), tail);
    }
}

TEST(Update, KeepsTheEncodingAndTheLineEnds) {
    const ScratchFolder workspace;
    workspace.write("old", std::string(kUpdatedHead) + "expect:\n  board:\n    b:\n      owner: red # è\n");
    workspace.write("new",
                    std::string(kUpdatedHead) + "expect:\n  board:\n    b:\n      owner: blue # è\n      tank: 1\n");
    for (const std::string save :
         {"sed 's/$/\\r/'", "tr '\\n' '\\r'", "sed '1s/^/\\xEF\\xBB\\xBF/'", "iconv -f UTF-8 -t CP1252",
          "sed 's/$/\\r/' | iconv -f UTF-8 -t UTF-16", "iconv -f UTF-8 -t UTF-16BE"}) {
        const Ran ran = workspace.shell(
            "save() { " + save + "; }; save <old >s.yaml && dustcheck run --update s.yaml && save <new | cmp - s.yaml");
        EXPECT_EQ(ran.exit, 0) << save << ran.out << ran.err;
    }
}

}  // namespace
}  // namespace dust
