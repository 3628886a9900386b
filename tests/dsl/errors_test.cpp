#include "dsl/source/limits.hpp"
#include "tests/dsl/reading.hpp"

namespace dust {
namespace {

std::string given_with(const std::string& keys) {
    return kSmallScenario + "given: {phase: combat, " + keys + "}\n";
}

std::string only_step(const std::string& step) {
    return kSmallScenario + "steps:\n- " + step + '\n';
}

std::vector<std::string> warnings_about(const std::string& yaml) {
    std::vector<std::string> lines;
    const Workspace workspace;
    DocumentLoader(workspace).load_all(workspace.source_of("test.yaml", yaml));
    for (const Diagnostic& warning : workspace.warnings().sorted()) {
        const std::string text = report(warning, {});
        lines.push_back(text.substr(0, text.find('\n')));
    }
    return lines;
}

TEST(InputErrors, ShowTheLineWithACaretCountedInCharacters) {
    try {
        scenario_of("map: {land: [città], vk: [citta]}");
        FAIL();
    } catch (const InputError& error) {
        EXPECT_EQ(report(error.first(), {}),
                  "test.yaml:1:27: error: unknown area 'citta'; did you mean 'città'?\n"
                  "    1 | map: {land: [città], vk: [citta]}\n"
                  "      |                           ^\n");
    }
}

TEST(InputErrors, InADocumentsOutline) {
    expect_refusals({{"scenaro: a", "1:1", "did you mean 'scenario'"},
                     {"title: a", "1:1", "not a scenario, a ruleset or a map"},
                     {"scenario: a\nversion: 2\nnovelty: 1", "2:10", "format version 2"},
                     {"scenario: a\nseed: 1\nSeed: 2", "3:1", "duplicate key 'Seed'; it is already on line 2"},
                     {"scenario: a\nplayers: [red]", "2:10", "2 to 6 players, not 1"},
                     {"scenario: a\nplayers: [red, Neutral]", "2:16", "reserved"},
                     {"scenario: a\ncolours: {red: crimsn}", "2:16", "did you mean 'crimson'"},
                     {"scenario: a\nmap: wrold", "2:6", "did you mean 'world'"},
                     {"scenario: a\nrules: {cards: {deck: [1/1/1]}}", "2:8", "needs 12"},
                     {"scenario: a\nnote: \"open\nseed: 1\n", "2:7", "quote"},
                     {"scenario: a\ntags: [a, b\nseed: 1\n", "2:7", "bracket"},
                     {"scenario: a\nx-a: &a [*a]", "2:10", "its own anchor"},
                     {",", "1:1", "not valid YAML"}});
}

TEST(InputErrors, InAPosition) {
    expect_refusals({{kSmallScenario + "given: {round: 2}", "4:8", "needs the key 'phase'"},
                     {kSmallScenario + "given: {phase: cards, turn: red}", "4:23", "nobody's turn"},
                     {given_with("points: 3"), "4:24", "only in production"},
                     {given_with("order: [red]"), "4:31", "'blue' is missing"},
                     {given_with("cards: {red: 3/2}"), "4:37", "such as 3/2/2*"},
                     {given_with("vp: {red: 1.5}"), "4:34", "whole number"},
                     {given_with("capitals: {red: alps}"), "4:40", "not a capital"},
                     {given_with("board: {rome: {tank: 1}}"), "4:38", "need an owner"},
                     {given_with("board: {rome: {owner: red}}"), "4:38", "no units"},
                     {given_with("board: {med: {owner: red, tank: 1}}"), "4:56", "land unit"},
                     {given_with("board: {med: {centre: true}}"), "4:46", "sea area"},
                     {given_with("board: {rome: &r {owner: red, tank: 1}, tunis: *r}"), "4:64", "two capitals"}});
}

TEST(InputErrors, InAStep) {
    expect_refusals({{only_step("{end: turn, roll: 0}"), "5:15", "at most one action"},
                     {only_step("by: red"), "5:3", "needs an action"},
                     {only_step("{atack: {from: rome, to: alps}, illegal: attack.truce}"), "5:4", "mean 'attack'"},
                     {only_step("move: {form: rome, to: alps}"), "5:10", "did you mean 'from'"},
                     {only_step("move: {origin: rome, to: alps}"), "5:10", "unknown key 'origin'"},
                     {only_step("move: {from: {rome: {bomber: 1}}, to: alps}"), "5:16", "strategic"},
                     {only_step("roll: {attacker: 1}"), "5:9", "needs the key 'defender'"},
                     {only_step("roll: randon"), "5:9", "did you mean 'random'"},
                     {only_step("{end: turn, illegal: truce}"), "5:24", "did you mean 'attack.truce'"},
                     {only_step("{end: turn, note: Well, that is that}"), "5:27", "must be in quotes"},
                     {only_step("expect: {battle: {hit_chance: 0.3}}"), "5:33", "such as 1/3"},
                     {only_step("expect:\n    that: round == 2 and #players == 2"), "6:11", "must be in quotes"}});
}

TEST(InputErrors, InAMapAndARuleset) {
    expect_refusals({{"land: [a, A]", "1:11", "declared twice"},
                     {"land: [a]\nlinks: {a: [a]}", "2:13", "linked to itself"},
                     {"land: [a]\nsea: [s]\ncapitals: [s]", "3:12", "cannot be a capital"},
                     {"land: [a]\ncapitals: [a]\nvk: [a]", "3:6", "both a capital and a VK"},
                     {"land: a, b", "1:7", "square brackets"},
                     {"land: [a]\nsea: null", "2:6", "write [] or [null]"},
                     {"ruleset: r\ncombat.capital_lock: 1", "2:1", "write it as combat: {capital_lock: ...}"},
                     {"ruleset: r\ndie: {hits: 7}", "2:13", "from 1 to die.sides"},
                     {"ruleset: r\nsetup: {claim_units: {sub: 1}}", "2:28", "land units only"},
                     {"ruleset: r\nunits: {mehc: {cost: 4}}", "2:9", "or did you mean 'mech'"},
                     {"ruleset: r\nunits: {tank: {shielded_by: mech}, mech: {shielded_by: tank}}", "2:29", "cycle"},
                     {"ruleset: r\ninvariants: [{id: inv.supply, holds: true}]", "2:19", "built-in ID"},
                     {"ruleset: r\ndrop: [house.absent]", "2:8", "unknown inherited house rule"}});
}

TEST(InputErrors, AllComeAtOnceInOrderAndNoneFollowsFromAnother) {
    std::string places;
    for (const std::string& error : errors_in(R"(scenario: Many slips
steps:
  - {move: {from: rme, to: apls}, illegal: house.late}
  - {expect: {that: owner("rome") == "anan"}, by: bo}
playrs: [anna, bo]
map: {land: [rome, alps, rome], links: {rome: [rome]}}
rules:
  units: {walker: {terrain: land, cost: x, dice: 1, supply: 1}}
  forbid: [{id: house.late, action: move, when: rond > 1}]
given: {phase: combt, round: 1, round: 2, board: {rome: {owner: anna, walker: 1, tnk: 1}}}
expect: {that: owner("rome") == "anan"}
---
land: []
)")) {
        places += error.substr(0, error.find(' ') + 1);
    }
    EXPECT_EQ(places, "3:19: 3:28: 4:47: 5:1: 6:26: 6:48: 8:41: 9:49: 10:16: 10:33: 10:82: 11:16: 13:7: ");
}

TEST(InputErrors, StopAtALimitAndAreNotRepeatedByAliases) {
    std::string many = kSmallScenario + "steps:\n";
    for (int step = 0; step < 3 * kMaxErrors; ++step) {
        many += "- claim: atlantis\n";
    }
    const std::vector<std::string> errors = errors_in(many);
    ASSERT_EQ(errors.size(), kMaxErrors + 1U);
    EXPECT_EQ(errors.back(), "0:0: reading stopped after 100 errors, so there may be more");
    expect_refusals({{kSmallScenario + "steps: [&s {claim: atlantis}, *s, *s]", "4:20", "unknown area"}});
}

TEST(InputErrors, AUnitThatASubstituteLacksIsAFailureUnlessSomethingElseIsWrong) {
    const auto load = [](const std::string& steps) {
        const Document document = parse_single(source_of(kSmallScenario + "steps: " + steps));
        return DocumentLoader({}, standard_rules()).read(document);
    };
    const LoadedDocument lacking = load("[{end: turn}, {retreat: {unit: walker}}, {retreat: {unit: zeppelin}}]");
    EXPECT_EQ(std::get<UndeclaredScenario>(lacking).error.step, 2);
    EXPECT_TRUE(std::holds_alternative<BadDocument>(load("[{retreat: {unit: walker}}, {claim: atlantis}]")));
}

TEST(InputWarnings, NameWhatIsLegalButLikelyASlip) {
    const std::vector<Refusal> slips{
        {"land: [a, b, c]\nlinks: {a: [b]}", "1:14", "'c' has no links"},
        {"scenario: s\nmap: {land: [a, b, c], links: {a: [b]}}", "2:20", "'c' has no links"},
        {"land: [a, b, c, d]\nlinks: {a: [b], c: [d]}", "1:14", "no chain of links to 'a'; the same goes for 'd'"},
        {"land: [a, b]\nlinks: {a: [b]}\npositions: {a: [0, 0]}", "1:11", "no position"},
        {"land: [a, b]\nlinks: {a: [b]}\npositions: {a: [0, 0], b: [0, 0]}", "1:11", "same position"},
        {"ruleset: r\nunits: {tank: {shore_dice: 1}}", "2:28", "does nothing"},
        {"ruleset: r\nunits: {tank: {shielded_by: sub}}", "2:29", "does nothing"},
        {only_step("{end: turn, illegal: score.vk}"), "5:24", "never refuses"},
        {kSmallScenario + "expect: {board: {rome: {tank: 1}}}", "4:24", "never be met"},
        {"scenario: s\n---\nscenario: s", "3:11", "same name"},
        {"scenario: “s”", "1:11", "curly"},
        {"scenario: citt\xE0", "1:15", "Windows-1252"}};
    for (const Refusal& slip : slips) {
        const std::vector<std::string> warnings = warnings_about(slip.bytes);
        ASSERT_EQ(warnings.size(), 1U) << slip.bytes;
        EXPECT_TRUE(warnings[0].starts_with("test.yaml:" + slip.place + ": warning: ")) << warnings[0];
        EXPECT_NE(warnings[0].find(slip.words), std::string::npos) << warnings[0];
    }
}

TEST(InputWarnings, StopAtALimit) {
    std::string yaml;
    for (int copy = 0; copy < 2 * kMaxWarnings; ++copy) {
        yaml += "---\nscenario: s\n";
    }
    EXPECT_EQ(std::ssize(warnings_about(yaml)), kMaxWarnings);
}

TEST(InputWarnings, SpareAStatedIslandAndASketchWithNoLinks) {
    EXPECT_TRUE(warnings_about("land: [a, b, c]\nlinks: {a: [b], c: []}").empty());
    EXPECT_TRUE(warnings_about("scenario: s\nmap: {land: [a, b]}").empty());
}

}  // namespace
}  // namespace dust
