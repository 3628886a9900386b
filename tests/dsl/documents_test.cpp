#include "dsl/workspace/workspace.hpp"
#include "dsl/write/writers.hpp"
#include "tests/dsl/reading.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

TEST(ScenarioReading, FillsInTheDefaults) {
    const Scenario scenario = scenario_of(kSmallScenario + R"(
given: {phase: combat, order: [blue, red], board: {rome: {owner: red, tank: 2}}}
steps:
  - attack: {from: rome, to: med}
  - move: {from: med, to: rome, units: {sub: 1, tank: 0}}
  - roll: {attacker: random, defender: {hits: 1, kill: {sub: 1}}}
)");
    EXPECT_EQ(scenario.rules, standard_rules());
    EXPECT_EQ(scenario.given->round, 2);
    EXPECT_EQ(scenario.given->turn, 1);
    EXPECT_EQ(scenario.given->seats[0].home, 0);
    EXPECT_EQ(scenario.given->seats[1].home, kNoArea);
    EXPECT_TRUE(scenario.steps[0].all_units);
    EXPECT_EQ(std::get<Attack>(*scenario.steps[0].body).kind, AttackKind::Antisub);
    EXPECT_TRUE(std::get<Move>(*scenario.steps[1].body) == (Move{MoveKind::Sea, {3, Units::of(4, 1)}, 0}));
    EXPECT_TRUE(scenario.steps[2].chance.shots == (BySide<bool>{true, false}));
    EXPECT_TRUE(std::get<Roll>(*scenario.steps[2].body).reply == (Shot{1, Units::of(4, 1)}));
    EXPECT_EQ(scenario_of("seed: 1").map, world_map());
}

TEST(RulesetReading, MergesMappingsReplacesListsAndAddsHouseRules) {
    const ScratchFolder workspace;
    workspace.write("rules/parent.yaml", R"(
ruleset: Parent
combat: {capital_lock: 10, truce_rounds: 3}
units: {walker: {terrain: land, cost: 8, dice: 3, supply: 4, shielded_by: mech}}
invariants: [{id: kept, holds: true}, {id: replaced, holds: true}, {id: dropped, holds: true}]
)");
    const SharedRules rules = DocumentLoader().ruleset_named(workspace.write("child.yaml", R"(
ruleset: Child
extends: rules\parent.yaml
combat: {capital_lock: 5}
setup: {capital_units: {walker: 1}}
units: {Walker: {shielded_by: none}}
drop: [DROPPED]
invariants: [{id: replaced, holds: false}, {id: added, holds: true}]
)"));
    EXPECT_EQ(rules->capital_lock, 5);
    EXPECT_EQ(rules->truce_rounds, 3);
    EXPECT_TRUE(rules->capital_units == Units::of(5, 1));
    EXPECT_EQ(rules->units[5].cost, 8);
    EXPECT_EQ(rules->units[5].shielded_by, kNoUnit);
    std::string house;
    for (const HouseRule& rule : rules->house) {
        house += rule.id + '=' + rule.expression.code + ' ';
    }
    EXPECT_EQ(house, "kept=true replaced=false added=true ");
}

TEST(Writing, EveryShippedDocumentReadsBackTheSame) {
    const auto reread = [](const Doc& doc) { return DocumentLoader().load_all(source_of(to_yaml_file(doc))).at(0); };
    int scenarios = 0;
    DocumentLoader loader;
    for (const std::string& file :
         Workspace().find_yaml_files({source_path("scenarios"), source_path("tests/fuzz/seeds")})) {
        for (const LoadedDocument& loaded : loader.load_all(Workspace().read(file))) {
            if (const auto* scenario = std::get_if<Scenario>(&loaded)) {
                ++scenarios;
                Scenario again = std::get<Scenario>(reread(write_scenario(*scenario)));
                // An image is left behind, and the positions are turned to suit.
                if (const Map& map = *scenario->map; map.image) {
                    EXPECT_EQ(again.map->areas[0].position->y, map.image->height - map.areas[0].position->y);
                    again.map = scenario->map;
                }
                EXPECT_TRUE(again == *scenario) << scenario->name;
            } else if (const auto* rules = std::get_if<SharedRules>(&loaded)) {
                EXPECT_TRUE(*std::get<SharedRules>(reread(write_ruleset(**rules, nullptr))) == **rules) << file;
            } else {
                const Map& map = *std::get<std::shared_ptr<const Map>>(loaded);
                EXPECT_TRUE(*std::get<std::shared_ptr<const Map>>(reread(write_map(map))) == map) << file;
            }
        }
    }
    EXPECT_GT(scenarios, 100);
}

TEST(Writing, AnyTextReadsBackTheSameAsAKeyAndAsAValue) {
    for (const std::string text : {"no",   "null", "~",   "010",       "a: b",  "a #b",  "a, b",      "[a]",  "*a",
                                   "&a",   "!a",   "<<",  "- a",       "it's",  "\"a\"", "'a' \"b\"", "a\\b", "a\nb",
                                   "a\tb", " a ",  "“a”", "a:\u00A0b", "a\x01", "東京",  "---"}) {
        for (const Doc& doc : {Doc::mapping({{text, text}}), Doc::mapping({{text, text}}).on_one_line()}) {
            const Document document = parse_single(source_of(to_yaml(doc)));
            ASSERT_EQ(document.root->entries().size(), 1U) << to_yaml(doc);
            EXPECT_EQ(document.root->entries()[0].key->text(), text);
            EXPECT_EQ(document.root->entries()[0].value->text(), text);
        }
    }
}

}  // namespace
}  // namespace dust
