#include <fmt/format.h>
#include <gmock/gmock.h>

#include "dsl/built_in/built_ins.hpp"
#include "tests/viz/illustrated.hpp"
#include "tests/viz/legibility.hpp"
#include "viz/diagrams/battle.hpp"
#include "viz/diagrams/chances.hpp"
#include "viz/diagrams/chart.hpp"
#include "viz/diagrams/phases.hpp"
#include "viz/map/action_marks.hpp"
#include "viz/pages/chapters.hpp"
#include "viz/pages/report.hpp"
#include "viz/pages/rulebook.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kClubNight = R"yaml(
scenario: A night at the club
rules:
  counters:
    fort: {per: area, label: Fortress}
    saved: {per: player, label: Saved}
    shots: {label: Shots}
    moved: {per: [area, unit], reset: turn, label: Moved}
    idle: {start: 3, label: Idle}
  cards: {abilities: {rockets: [2/2/3]}}
  triggers:
    - {id: house.mark, text: Moves are marked., at: move, do: 'counter.moved[action.to].tank = action.units.tank'}
    - {id: house.wreck, text: A lost tank leaves a mech., at: losses, when: player == "red", do: 'join(player, "mech")'}
    - {id: house.raze, text: A captured centre is razed., at: capture, do: remove_centre(battle.to)}
    - {id: house.panic, text: The marsh empties., at: capture, when: 'in_group("fen", "marshes")',
       do: 'shift("fen", "far") eliminate("green") counter.saved[player] = 4'}
  actions:
    - {id: house.fortify, name: fortify, text: Dig in., during: movement, takes: {area: area},
       do: 'counter.fort[action.area] = 1'}
    - {id: house.fire, name: fire, text: Fire away., during: combat, once: round, takes: {to: area, from: area},
       do: 'counter.shots = 1 strike(action.from, action.to, 2)'}
    - {id: house.dice, name: weather, text: Roll for rain., during: combat, by: chance, once: round,
       due: counter.saved.red > 0, takes: {die: 1..6}, do: counter.shots = action.die}
  permit:
    - {id: house.leap, text: Tanks leap., rule: move.land-path}
players: [red, blue, green]
map:
  land: [home, hill, town, fen, far]
  links: {home: [hill, town], town: [hill, fen], fen: [far]}
  groups: {marshes: [fen, far], uplands: [hill]}
given:
  phase: movement
  board:
    home: {owner: red, tank: 4}
    town: {owner: blue, tank: 2, centre: true}
    fen: {owner: green, tank: 1}
steps:
  - use: {fortify: {area: home}}
  - move: {from: home, to: far, units: {tank: 1}}
  - move: {from: far, to: hill, units: {tank: 1}}
  - end: movement
  - use: {fire: {from: hill, to: town}}
  - roll: 1
  - {use: {fire: {from: hill, to: fen}}, illegal: house.fire}
  - attack: {from: home, to: town}
  - roll: 1
  - roll: 1
  - use: {weather: {die: 5}}
)yaml";

class HouseFigures : public testing::Test {
protected:
    void SetUp() override { ASSERT_FALSE(drawn.trace.failure) << drawn.trace.steps; }

    std::string words_at(int step) const { return words_in(drawn.illustrator.step(step).canvas); }
    ActionMarks marks_at(int step) const {
        return marks_of(drawn.trace.game, drawn.trace.frames[step - 1].after, drawn.trace.frames[step]);
    }
    const Ruleset& rules() const { return *drawn.scenario.rules; }

    Illustrated drawn{kClubNight};
};

TEST_F(HouseFigures, EveryStepIsLegibleAndAllAreOneSize) {
    for (const std::string_view code : Language::codes()) {
        Illustrated aligned(kClubNight, {Theme::Print, *Language::called(code)});
        aligned.illustrator.align_steps(false);
        for (int step = 0; step <= aligned.illustrator.last_step(); ++step) {
            const Figure figure = aligned.illustrator.step(step);
            expect_legible(figure);
            EXPECT_EQ(figure.canvas.size.y, aligned.illustrator.step(0).canvas.size.y) << step;
        }
    }
}

TEST_F(HouseFigures, ACounterShowsOnlyIfItLeavesItsStart) {
    EXPECT_THAT(words_at(0), AllOf(HasSubstr("Shots: 0"), HasSubstr("Saved: 0"), Not(HasSubstr("Fortress")),
                                   Not(HasSubstr("Idle"))));
    EXPECT_THAT(words_at(4), AllOf(HasSubstr("Fortress: 1"), HasSubstr("Moved: tank 1")));
    EXPECT_THAT(words_at(11),
                AllOf(HasSubstr("Shots: 5"), HasSubstr("Saved: 4"), HasSubstr("11. Chance brings weather")));
}

TEST_F(HouseFigures, GroupsAreMarkedButOnTheWorldOnlyThoseThatTheRulesName) {
    const std::vector<TextLine> texts = drawn.illustrator.step(0).canvas.texts;
    // Two areas and the legend.
    EXPECT_EQ(std::count_if(texts.begin(), texts.end(), [](const TextLine& line) { return line.text == "M"; }), 3);
    EXPECT_THAT(words_at(0), AllOf(HasSubstr("marshes"), HasSubstr("uplands")));
    const std::vector<MarkedGroup> marked = groups_to_mark(*world_map(), *rules_of("extends: highlands"));
    ASSERT_EQ(marked.size(), 1U);
    EXPECT_EQ(marked[0].group.name, "mountains");
}

TEST_F(HouseFigures, EachEffectIsToldWithItsRuleAndMarked) {
    using enum EffectMark::Kind;
    const auto kind = [](EffectMark::Kind wanted) { return testing::Field(&EffectMark::kind, wanted); };
    EXPECT_THAT(marks_at(2).effects, ElementsAre(kind(Waived), kind(CounterChanged)));
    EXPECT_THAT(words_at(2), HasSubstr("1 house.leap Tanks leap. Here, move.land-path is waived. 2 house.mark"));
    EXPECT_THAT(marks_at(10).effects, ElementsAre(kind(CentreRazed), kind(Shifted)));
    EXPECT_THAT(words_at(10), AllOf(HasSubstr("house.raze A captured centre is razed."), HasSubstr("Green out"),
                                    HasSubstr("chance must bring weather")));
    EXPECT_THAT(words_at(9), Not(HasSubstr("Green out")));
}

TEST_F(HouseFigures, AUnitThatJoinsIsNotSetAgainstTheLosses) {
    const std::string words = words_at(9);
    EXPECT_THAT(words, AllOf(HasSubstr("R −1 1 R +1"), Not(HasSubstr("−-"))));
}

TEST_F(HouseFigures, AUseIsDrawnFromItsAreas) {
    ASSERT_EQ(marks_at(1).areas.size(), 1U);
    EXPECT_EQ(marks_at(1).areas[0].area, 0);
    EXPECT_TRUE(marks_at(5).has(ArrowKind::Bombard));
    EXPECT_THAT(words_at(5), HasSubstr("Bombardment"));
    ASSERT_TRUE(marks_at(7).has(ArrowKind::House));
    EXPECT_THAT(marks_at(7).arrows[0].path, ElementsAre(1, 3));
    EXPECT_THAT(words_at(7), HasSubstr("already been used"));
}

TEST_F(HouseFigures, ChartsHaveEachRuleWhereItApplies) {
    const Diagram phases = phase_diagram(rules(), Language());
    const auto in_box = [](const Diagram& chart, std::string_view id) { return joined(chart.find(id)->house); };
    EXPECT_THAT(in_box(phases, "movement"), AllOf(HasSubstr("house.mark (after a move): Moves are marked."),
                                                  HasSubstr("“fortify”"), HasSubstr("waives move.land-path")));
    EXPECT_THAT(in_box(phases, "combat"), HasSubstr("chance event “weather”, compulsory when due"));
    EXPECT_EQ(in_box(phases, "production"), "");
    const Diagram battle = battle_diagram(rules(), AttackKind::Land, Language());
    EXPECT_THAT(in_box(battle, "defender"), HasSubstr("house.wreck"));
    EXPECT_THAT(in_box(battle, "captured"), HasSubstr("house.raze"));
    EXPECT_EQ(in_box(battle, "repelled"), "");
    EXPECT_THAT(in_box(battle_diagram(rules(), AttackKind::Bombard, Language()), "declared"), HasSubstr("house.fire"));
}

TEST(HouseCharts, ATriggerOfAnyMomentIsInTheChartAndManyBecomeFootnotes) {
    std::string triggers;
    for (const std::string_view moment : kWords<Moment>) {
        triggers +=
            fmt::format("{{id: house.at-{0}, text: Something happens here., at: {0}, do: counter.n = 1}},", moment);
    }
    const SharedRules rules =
        rules_of(fmt::format("{{counters: {{n: {{}}}}, triggers: [{}], actions: [{{id: house.a, name: a, during: "
                             "battle, do: counter.n = 2}}]}}",
                             triggers));
    for (const std::string_view code : Language::codes()) {
        const Diagram chart = phase_diagram(*rules, *Language::called(code));
        EXPECT_EQ(chart.footnotes.size(), rules->house.size());
        const Figure figure = draw_chart(chart, Theme::Print);
        expect_legible(figure);
        EXPECT_THAT(words_in(figure.canvas), Not(HasSubstr("…")));
    }
    EXPECT_THAT(phase_diagram(*rules, Language()).find("deal")->house, ElementsAre());
    EXPECT_THAT(phase_diagram(*rules, Language()).find("first_cards")->house, ElementsAre("Triggers: 1"));
}

TEST(HouseCharts, ABattleFollowsCasualtiesAndRerolls) {
    const SharedRules rules =
        rules_of("{combat: {casualties: owner}, adjust: [{id: house.again, value: rerolls, add: '1'}]}");
    EXPECT_THAT(joined(battle_diagram(*rules, AttackKind::Naval, Language()).notes),
                AllOf(HasSubstr("rolled again"), HasSubstr("hit chooses its losses")));
    const Diagram chances = chance_diagram(rules, {{Units::of(0, 1), Units::of(0, 1)}}, Language());
    EXPECT_THAT(joined(chances.notes), HasSubstr("cheapest"));
    EXPECT_EQ(chances.transitions.front().label, (Lines{"1 hit", "55.6%"}));  // all but 4 in 9
}

TEST_F(HouseFigures, TheRulebookHasEachRuleInItsChapter) {
    const auto house_rules_in = [&](Chapter chapter) {
        Lines ids;
        for (const Rule rule : rules_in(chapter, rules())) {
            if (is_house_rule(rule) || rule == Rule::TurnDue) {
                ids.emplace_back(id_of(rule, rules()));
            }
        }
        std::sort(ids.begin(), ids.end());
        return ids;
    };
    EXPECT_THAT(house_rules_in(Chapter::Sequence), ElementsAre("turn.due"));
    EXPECT_THAT(house_rules_in(Chapter::Movement), ElementsAre("house.fortify", "house.leap", "house.mark"));
    EXPECT_THAT(house_rules_in(Chapter::Attacks), ElementsAre("house.dice", "house.fire"));
    EXPECT_THAT(house_rules_in(Chapter::Battles), ElementsAre("house.panic", "house.raze", "house.wreck"));
}

TEST_F(HouseFigures, ThePagesTellOfCountersAbilitiesAndEffects) {
    DocumentLoader loader;
    const Suite suite =
        run_suite({source_of(kClubNight)}, loader, {.keep_traces = true, .replay = {.keep_frames = true}});
    const Rulebook book =
        make_rulebook(drawn.scenario.rules, choose_examples(suite, rules()), {.figures = FigureType::Dot});
    EXPECT_THAT(book.files[book.files.size() - 2].second,
                AllOf(HasSubstr("| **Moved** | `moved` | each area and each kind of unit | after each turn | 0 |"),
                      HasSubstr("| **rockets** | 2/2/3 |"), HasSubstr("`do: remove_centre(battle.to)`"),
                      HasSubstr("| `counters.fort` | – | Fortress |"), HasSubstr("battle-bombard"),
                      HasSubstr("the centre is removed from town")));
    EXPECT_THAT(report_page(suite, rules(), {}), HasSubstr("After a capture. A captured centre is razed."));
}

}  // namespace
}  // namespace dust
