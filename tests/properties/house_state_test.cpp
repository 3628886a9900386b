#include <gtest/gtest.h>

#include "checkers/explore/explore.hpp"
#include "checkers/fuzz/fuzz.hpp"
#include "checkers/replay/choices.hpp"
#include "checkers/replay/replay.hpp"
#include "dsl/lua/expression.hpp"
#include "dsl/write/writers.hpp"
#include "tests/properties/reading.hpp"
#include "tests/properties/referee.hpp"

namespace dust {
namespace {

constexpr std::string_view kClubRules = R"y(
  counters: {saved: {per: player}, trips: {per: [area, area]}}
  actions:
    - {id: house.save, name: save, during: movement, takes: {sum: 1..6, whom: player}, when: action.sum ~= 5 and action.whom == player,
       do: "counter.saved[player] = counter.saved[player] + action.sum"}
    - {id: house.sky, name: sky, during: combat, by: chance, once: round, due: "true", takes: {die: 1..6}, do: "counter.trips.a.b = action.die"}
    - {id: house.aim, name: aim, during: battle, once: battle, do: "call_off()"}
  permit:
    - {id: house.guns, rule: attack.adjacent, when: "action.count == action.units.bomber and distance(action.from, action.to) == 2"}
)y";

std::string club_text(const std::string& given, std::string_view rules = kClubRules) {
    return "scenario: club\nplayers: [red, blue, green]\nmap: {land: [a, b, c, d, e, f, g, h, i], links: {b: [a, c], "
           "d: [c, e, f, g, h, i]}}\nrules:" +
           std::string(rules) + "given: {board: {a: {owner: red, tank: 1, bomber: 2}, c: {owner: blue, tank: 1}}, " +
           given + "}\n";
}

std::vector<std::string> summaries_in(const std::string& given) {
    const Referee referee(read_back(club_text(given)));
    std::vector<std::string> lines;
    for (const Choice& choice : choices_in(referee.game, referee.state).open) {
        if (choice.option.kind == ActionKind::Use || !choice.permitted_by.empty()) {
            lines.push_back(to_yaml(write_step(referee.game, choice.example)) + " # " +
                            Language()(summary_of(referee.game, referee.state, choice)));
        }
    }
    return lines;
}

TEST(HouseState, AGivenThatCannotBeIsBadInput) {
    const auto loads = [](const std::string& given) {
        try {
            read_back(club_text(given));
            return true;
        } catch (const std::exception&) {
            return false;
        }
    };
    EXPECT_TRUE(loads("phase: combat, out: [red], used: {none: [sky]}, counters: {saved: {neutral: -3}}"));
    for (const char* given :
         {"phase: combat, out: [red], turn: red", "phase: combat, out: [red], hands: {red: [1/1/1]}",
          "phase: reinforce, out: [red]", "phase: cards, out: [red, blue, green]", "phase: combat, used: {red: [save]}",
          "phase: combat, used: {red: [sky]}", "phase: combat, used: {red: [aim]}",
          "phase: combat, counters: {saved: 1}", "phase: combat, counters: {saved: {none: 1}}",
          "phase: combat, counters: {saved: {red: 10001}}", "phase: combat, counters: {lost: 1}"}) {
        EXPECT_FALSE(loads(given)) << given;
    }
}

TEST(HouseState, TheSnapshotOfALargeCounterIsSmallAndExact) {
    Scenario scenario = read_back(club_text("phase: movement, counters: {trips: {a: {b: 2}}}"));
    const Referee referee(scenario);
    scenario.expect = snapshot(referee.game, referee.state);
    EXPECT_EQ(to_yaml(write_expectation(referee.game, scenario.expect)["counters"]["trips"]),
              "{a: {b: 2}, \"(changed)\": 1}");
    Scenario read = read_back(to_yaml_file(write_scenario(scenario)));
    EXPECT_FALSE(replay(read).failure);
    read.given->counters.emplace_back(CounterEntry{1, {3, 4}}, 1);
    EXPECT_TRUE(replay(read).failure);
}

TEST(HouseState, ASnapshotUnderPlainRulesSaysNothingOfIt) {
    const Referee referee(read_back(club_text("phase: movement, discards: [1/1/1]", " standard\n")));
    const Doc doc = write_expectation(referee.game, snapshot(referee.game, referee.state));
    for (const char* key : {"counters", "used", "out", "discards"}) {
        EXPECT_EQ(std::count(doc.keys().begin(), doc.keys().end(), key), 0) << key;
    }
}

TEST(HouseState, LegalTellsOfFieldsOfWhatIsDueAndOfPermits) {
    using Lines = std::vector<std::string>;
    EXPECT_EQ(summaries_in("phase: movement"), Lines{"use: {save: {sum: 1, whom: red}} # sum: 1 to 4 or 6; whom: red"});
    EXPECT_EQ(summaries_in("phase: combat"), Lines{"use: {sky: random} # due before anything else; die: 1 to 6"});
    EXPECT_EQ(
        summaries_in("phase: combat, used: {none: [sky]}"),
        Lines{"attack: {from: a, to: c, units: {bomber: 2}} # up to 2 bombers; to c; as far as house.guns permits"});
}

TEST(HouseState, ShrinkingKeepsOnlyTheCounterThatMatters) {
    const std::string rules =
        std::string(kClubRules) + "  invariants: [{id: house.thrift, holds: \"counter.saved[player] < 40\"}]\n";
    const FuzzResult result = fuzz(
        {read_back(club_text("phase: movement, discards: [1/1/1], counters: {trips: {i: {h: 7}}}", rules)), {}}, {});
    ASSERT_TRUE(result.failure);
    const Scenario least = read_back(to_yaml_file(write_scenario(result.failure->scenario)));
    EXPECT_EQ(least.steps.size(), 1);
    EXPECT_EQ(least.players.size(), 2);
    EXPECT_EQ(least.given->counters.size(), 1);
    EXPECT_TRUE(least.given->discards.empty() && least.given->used.empty());
    EXPECT_TRUE(replay(least).failure);
}

TEST(HouseState, AGameWithAnActionThatStaysDueIsLeftUnfinished) {
    const char* rules =
        "\n  counters: {n: {}}\n  actions: [{id: house.x, name: x, during: combat, due: \"true\", do: counter.n = "
        "1}]\n";
    FuzzOptions options;
    options.games = 1;
    const FuzzResult result = fuzz({read_back(club_text("phase: combat", rules)), {}}, options);
    EXPECT_EQ(result.abandoned, 1);
    EXPECT_EQ(result.steps, 1'000);
}

TEST(HouseState, ASearchTriesCardsThatArePlayedTogether) {
    const char* rules = R"y(
  counters: {late: {}}
  triggers: [{id: house.late, at: play, when: "card('red').combat + card('blue').combat == 3", do: counter.late = counter.late + 1}]
)y";
    const Referee referee(
        read_back(club_text("phase: cards, out: [green], hands: {red: [1/0/0], blue: [2/0/0]}", rules)));
    SearchOptions options;
    options.find = expression_from("find", "counter.late == 2");
    options.scope.depth = 2;
    EXPECT_EQ(explore(referee.game, referee.state, options).witness.size(), 1);
}

}  // namespace
}  // namespace dust
