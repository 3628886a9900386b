#include <gtest/gtest.h>

#include "dsl/workspace/memory_files.hpp"
#include "dsl/workspace/ruleset_names.hpp"
#include "dsl/write/writers.hpp"
#include "tests/dsl/reading.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {

Workspace club_files() {
    return Workspace(std::make_shared<MemoryFiles>(std::map<std::string, std::string>{
        {"base.yaml", R"(
ruleset: Base
victory: {vp: 30}
define: {toll: 1}
counters: {log: {start: 5, reset: turn}}
triggers: [{id: base, at: round, do: counter.log = 1}, {id: old, at: round, do: counter.log = 2}]
)"},
        {"left.yaml", R"(
ruleset: Left
extends: base.yaml
victory: {vp: 25, max_rounds: 7}
drop: [old]
counters: {log: {start: 6}}
triggers: [{id: left, at: round, do: counter.log = toll}]
)"},
        {"right.yaml", R"(
ruleset: Right
extends: ./base.yaml
victory: {max_rounds: 9}
define: {toll: 2}
drop: [old]
triggers: [{id: right, at: round, do: counter.log = 3}]
)"},
        {"other.yaml", "ruleset: Other\nextends: base.yaml\ntriggers: [{id: other, at: round, do: counter.log = 4}]"},
        {"far/island.yaml", "ruleset: Island\nmap: shore.yaml\nplayers: [ann, bob, cyd]"},
        {"far/shore.yaml", "land: [north]"},
        {"heir.yaml", "ruleset: Heir\nextends: far/island.yaml"}}));
}

Scenario club_scenario(const std::string& rules, const SharedRules& substitute = nullptr,
                       const std::string& replaced = "") {
    const Workspace workspace = club_files();
    return std::get<Scenario>(DocumentLoader(workspace, substitute, replaced)
                                  .load_all(workspace.source_of("test.yaml", "scenario: test\nrules: " + rules))
                                  .front());
}

SharedRules club_rules(const std::string& name) {
    return DocumentLoader(club_files()).ruleset_named(name);
}

std::string house_ids(const Ruleset& rules) {
    std::string ids;
    for (const HouseRule& rule : rules.house) {
        ids += rule.id + ' ';
    }
    return ids;
}

SharedRules ruleset_in(const std::string& text) {
    return std::get<SharedRules>(DocumentLoader().load_all(source_of(text)).front());
}

const std::string kBothBranches = "{extends: [left.yaml, right.yaml, standard]}";

TEST(Rulesets, EachIsAppliedOnceAndGivesOnlyWhatItStates) {
    const SharedRules rules = club_scenario(kBothBranches).rules;
    EXPECT_EQ(house_ids(*rules), "base left right ");
    EXPECT_EQ(rules->victory_vp, 25);
    EXPECT_EQ(rules->max_rounds, 9);
    EXPECT_EQ(rules->definitions.at(0).number, 2);
    EXPECT_EQ(rules->counters, (std::vector{Counter{"log", {}, 6, Span::Turn}}));

    std::string names = "left.yaml";
    add_ruleset_name(names, "right.yaml");
    EXPECT_EQ(*club_rules(names), *rules);
}

TEST(Rulesets, ASubstitutesParentIsNotAppliedAgain) {
    const SharedRules rules = club_scenario("right.yaml", club_rules("left.yaml")).rules;
    EXPECT_EQ(house_ids(*rules), "base left right ");
    EXPECT_EQ(rules->victory_vp, 25);
}

TEST(Rulesets, AReplacementStandsWhereTheReplacedOneStood) {
    EXPECT_EQ(*club_scenario(kBothBranches, club_rules("right.yaml"), "right.yaml").rules,
              *club_scenario(kBothBranches).rules);
    const SharedRules rules = club_scenario(kBothBranches, club_rules("other.yaml"), "right.yaml").rules;
    EXPECT_EQ(house_ids(*rules), "base left other ");
    EXPECT_EQ(rules->max_rounds, 7);
}

TEST(Rulesets, AMutantKeepsItsChangesInAList) {
    Ruleset mutant = *club_rules("right.yaml");
    mutant.max_rounds = 10;
    mutant.units[0].cost = 17;
    mutant.definitions[0].number = 3;
    mutant.house.erase(mutant.house.begin());
    const SharedRules rules = club_scenario(kBothBranches, std::make_shared<const Ruleset>(mutant), "right.yaml").rules;
    EXPECT_EQ(house_ids(*rules), "left right ");
    EXPECT_EQ(rules->victory_vp, 25);
    EXPECT_EQ(rules->max_rounds, 10);
    EXPECT_EQ(rules->units[0].cost, 17);
    EXPECT_EQ(rules->definitions[0].number, 3);
}

TEST(Rulesets, OnlyOneThatAScenarioNamesGivesItAMapAndPlayers) {
    for (const Scenario& named : {club_scenario("heir.yaml"), club_scenario("heir.yaml", club_rules("heir.yaml")),
                                  club_scenario("heir.yaml", club_rules("base.yaml"), "heir.yaml")}) {
        EXPECT_EQ(named.map->size(), 1);
        EXPECT_EQ(named.players.size(), 3U);
    }
    for (const char* rules : {"standard", "base.yaml", "{victory: {vp: 3}}"}) {
        const Scenario unnamed = club_scenario(rules, club_rules("heir.yaml"));
        EXPECT_EQ(unnamed.map, world_map());
        EXPECT_EQ(unnamed.players, default_players());
    }
    EXPECT_EQ(default_map(*club_rules("heir.yaml"))->size(), 1);
}

const std::string kEveryKind = R"yaml(
ruleset: Every kind
units: {tank: {label: {it: Blindato, en: Armour}}}
cards: {abilities: {spy: [5/1/1], idle: []}}
victory: {text: "Reach {goal}."}
define: {goal: -3, "mine(area, who)": owner(area) == who, "late()": round > 3}
counters:
  plain:
  saved: {per: [player, player], start: -1, reset: battle, label: {en: Saved, it: Messi via}}
triggers:
  - id: save
    text: {de: "Spare {goal}.", en: "Save {goal} {mine} {x}.", it: "Metti via {goal}."}
    at: [move, attack]
    do: |
      if late() then
        counter.plain = goal -- # a remark
      end
  - {id: bare, at: round, when: late(), do: counter.plain = 1}
actions:
  - {id: fire, name: open fire, during: [cards, battle], by: anyone, once: game, due: late(), when: action.n > 0,
     takes: {to: area, card: hand_card, n: -2..6}, do: "discard(player, action.card)"}
permit:
  - {id: far, rule: [move.limit, attack.adjacent]}
)yaml";

TEST(Rulesets, EveryKindReadsBackTheSame) {
    const SharedRules rules = ruleset_in(kEveryKind);
    EXPECT_EQ(rules->house[2].action.takes[2], (Take{"n", TakeKind::Number, -2, 6}));
    for (const Ruleset* base : {static_cast<const Ruleset*>(nullptr), standard_rules().get()}) {
        const std::string text = to_yaml_file(write_ruleset(*rules, base));
        EXPECT_EQ(*ruleset_in(text), *rules) << text;
    }
}

TEST(Rulesets, TextsComeInTheReadersLanguageWithTheirNumbers) {
    const SharedRules rules = ruleset_in(kEveryKind);
    const Language english;
    const Language italian = *Language::called("it");
    EXPECT_EQ(english(sentence(house_rule(0), *rules)), "Save -3 {mine} {x}.");
    EXPECT_EQ(italian(sentence(house_rule(0), *rules)), "Metti via -3.");
    EXPECT_EQ(italian(sentence(Rule::ScoreVictory, *rules)), "Reach -3.");
    EXPECT_EQ(english(unit_name(rules->units[0], Naming::Labels)), "Armour");
    EXPECT_EQ(italian(unit_name(rules->units[0], Naming::Labels)), "Blindato");
    EXPECT_EQ(italian(counter_name(rules->counters[1], Naming::Labels)), "Messi via");
    EXPECT_EQ(english(sentence(house_rule(1), *rules)), "Happens at round; when: late(); do: counter.plain = 1");
    EXPECT_EQ(english(sentence(house_rule(3), *rules)), "Waives move.limit and attack.adjacent");
}

TEST(Rulesets, AnOldRuleKeepsAnIdThatIsNowBuiltIn) {
    const Scenario scenario = club_scenario(
        "{forbid: [{id: turn.due, action: end, when: round > 1}]}\nsteps: [{end: turn, illegal: turn.due}]");
    EXPECT_EQ(scenario.steps[0].illegal, std::vector{house_rule(0)});
}

TEST(Rulesets, AMistakeHasItsPlaceAndItsCure) {
    const auto action = [](const std::string& keys) {
        return "ruleset: x\nactions:\n- {id: a, name: go, do: add_points(1),\n  " + keys + "}";
    };
    expect_refusals({
        {"ruleset: x\nextends: quick, conquest", "2:10", "brackets"},
        {"scenario: x\nrules: [quick, conquest]", "2:8", "under 'extends'"},
        {"ruleset: x\ncounters: {2nd: {}}", "2:12", "start with a letter"},
        {"ruleset: x\ncounters: {n: {per: [area, area, unit]}}", "2:21", "at most two"},
        {"ruleset: x\ndefine: {end: 3}", "2:10", "choose another name"},
        {"ruleset: x\ndefine: {late: round > 3}", "2:16", "'late()'"},
        {"ruleset: x\ndefine: {n: -10001}", "2:13", "-10000"},
        {"ruleset: x\ndefine: {'f(a, a)': a}", "2:10", "comes twice"},
        {"ruleset: x\ncards: {abilities: {spy: [5/1/1], cook: [5/1/1]}}", "2:35", "at most one ability"},
        {"ruleset: x\nvictory: {text: {en: Win, and be glad}}", "2:27", "put quotes"},
        {"ruleset: x\ntriggers: [{id: a, at: captur, do: add_points(1)}]", "2:24", "'capture'"},
        {"ruleset: x\npermit: [{id: a, rule: supply.units}]", "2:24", "it can waive"},
        {action("during: cards"), "4:11", "by: anyone"},
        {action("during: production, takes: {by: player}"), "4:31", "choose another name"},
        {action("during: production, takes: {n: 6..1}"), "4:34", "smaller one first"},
        {action("during: production, by: chance, takes: {c: hand_card}"), "4:46", "'pile_card'"},
        {action("during: production, takes: {a: area, b: area, c: area, d: area}"), "4:58", "at most 3 fields"},
        {action("during: production") + "\n- {id: b, name: Go, during: production, do: add_points(1)}", "5:17",
         "already the name"},
    });
}

TEST(Rulesets, EachLimitIsExact) {
    const auto numbered = [](std::string text, int count, const std::string& line) {
        for (int i = 0; i < count; ++i) {
            for (const char c : line) {
                text += c == '@' ? std::to_string(i) : std::string(1, c);
            }
        }
        return text;
    };
    const auto expect_limit = [](const std::string& within, const std::string& past, const std::string& words) {
        EXPECT_EQ(errors_in(within), std::vector<std::string>());
        expect_refusals({{past, "", words}});
    };
    const auto expect_most = [&](const std::string& key, int most, const std::string& line) {
        const std::string head = "ruleset: x\n" + key + ":\n";
        expect_limit(numbered(head, most, line), numbered(head, most + 1, line), "at most " + std::to_string(most));
    };
    expect_most("counters", 64, "  c@: {}\n");
    expect_most("triggers", 256, "- {id: t@, at: production, do: add_points(1)}\n");
    expect_most("actions", 64, "- {id: a@, name: a@, during: production, do: add_points(1)}\n");

    const std::string wide =
        kSmallScenario +
        "rules: {actions: [{id: a, name: a, during: production, do: add_points(1), takes: {a: area, b: 1..1000, c: ";
    expect_limit(wide + "1..500}}]}", wide + "1..501}}]}", "2,004,000 ways");
    const std::string table = numbered("scenario: x\nmap:\n  land:\n", 100, "  - a@\n") + "rules:\n  counters:\n";
    const std::string pairs = "    c@: {per: [area, area]}\n";
    expect_limit(numbered(table, 20, pairs), numbered(table, 21, pairs), "210,000 entries");
}

}  // namespace
}  // namespace dust
