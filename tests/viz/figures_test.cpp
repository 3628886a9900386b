#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "dsl/built_in/built_ins.hpp"
#include "tests/support/scenarios.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/viz/illustrated.hpp"
#include "tests/viz/legibility.hpp"
#include "viz/draw/pictogram.hpp"
#include "viz/map/action_marks.hpp"
#include "viz/map/illustrator.hpp"
#include "viz/map/links.hpp"
#include "viz/map/overlay.hpp"
#include "viz/map/positions.hpp"

namespace dust {
namespace {

std::string shipped_example(const std::string& name) {
    return read_whole(source_path("scenarios/examples/" + name + ".yaml"));
}

std::map<std::string, Vec> names_in(const Figure& figure) {
    std::map<std::string, Vec> places;
    for (const TextLine& text : figure.canvas.texts) {
        if (!text.node.empty()) {
            places[text.node] = text.at;
        }
    }
    return places;
}

// A grid of areas, of which every `placed`th has a position.
std::string grid_map(int side, int placed) {
    std::string land;
    std::string links;
    std::string positions;
    for (int i = 0; i < side * side; ++i) {
        land += fmt::format("area{},", i);
        links += fmt::format("area{}: [{}{}],", i, i % side > 0 ? fmt::format("area{},", i - 1) : "",
                             i >= side ? fmt::format("area{}", i - side) : "");
        positions += placed > 0 && i % placed == 0 ? fmt::format("area{}: [{}, {}],", i, i % side, i / side) : "";
    }
    return fmt::format("map: {{land: [{}], links: {{{}}}, positions: {{{}}}}}", land, links, positions);
}

TEST(Figures, NoTextOverlapsOrLeavesThePageInAnyStepOfTheExamples) {
    for (const char* name : {"ceasefire", "amphibious-landing", "capital-assault", "supply-limit", "six-players"}) {
        for (const std::string_view code : Language::codes()) {
            const Illustrated drawn(shipped_example(name), {.language = *Language::called(code)});
            for (int step = 0; step <= drawn.illustrator.last_step(); ++step) {
                expect_legible(drawn.illustrator.step(step));
            }
        }
    }
}

TEST(Figures, AwkwardMapsAreLegible) {
    for (const std::string& yaml :
         std::vector<std::string>{"map: {land: [alone]}", grid_map(6, 0), grid_map(6, 5), grid_map(32, 1),
                                  "map: {land: [a, b, c], positions: {a: [0, 0], b: [0, 0], c: [0, 0]}}",
                                  "map: {land: [a, b, c], positions: {a: [0, 0], b: [0.001, 0], c: [1000000000, 5]}}",
                                  "map: {land: [" + std::string(200, 'W') + ", 東京都の首都, القاهرة الكبرى]}"}) {
        const Illustrated drawn(yaml);
        const Figure figure = drawn.illustrator.map();
        expect_legible(figure);
        EXPECT_EQ(std::ssize(names_in(figure)), drawn.scenario.map->size());
        EXPECT_LT(figure.canvas.size.x, 5000);
    }
}

TEST(Figures, GivenPositionsAreKeptWithYUp) {
    auto places = names_in(Illustrated("map: {land: [sw, se, ne, loose], links: {loose: [sw, se, ne]}, "
                                       "positions: {sw: [0, 0], se: [4, 0], ne: [4, 3]}}")
                               .illustrator.map());
    EXPECT_LT(places["sw"].x, places["se"].x);
    EXPECT_NEAR(places["sw"].y, places["se"].y, 1);
    EXPECT_NEAR(places["se"].x, places["ne"].x, 1);
    EXPECT_LT(places["ne"].y, places["se"].y);
}

TEST(Figures, AMapWithoutPositionsIsUntangled) {
    const Scenario scenario = scenario_of(grid_map(5, 0));
    const std::vector<Vec> places = area_positions(*scenario.map);
    for (const auto& [a, b] : links_of(*scenario.map)) {
        for (const auto& [c, d] : links_of(*scenario.map)) {
            EXPECT_FALSE(segments_cross(places[a], places[b], places[c], places[d]));
        }
    }
}

TEST(Figures, NoLinkCrossesTheWorldOrRunsUnderAnotherCard) {
    const Map& map = *world_map();
    const MapLayout layout(map, std::vector<Vec>(map.size(), {90, 42}), {}, 0);
    EXPECT_FALSE(layout.wraps().empty());
    for (const auto& [one, other] : links_of(map)) {
        for (const Polyline& piece : layout.route(one, other)) {
            EXPECT_LT(bounds_of(piece).size().x, layout.size().x / 3);
            for (const AreaId area : layout.shown()) {
                for (std::size_t i = 1; i < piece.size() && area != one && area != other; ++i) {
                    EXPECT_GT(distance_to_segment(layout.room(area).centre(), piece[i - 1], piece[i]), 18)
                        << map.areas[area].name;
                }
            }
        }
    }
}

TEST(Figures, NothingJumpsBetweenSteps) {
    Illustrated drawn(shipped_example("amphibious-landing"));
    drawn.illustrator.align_steps(false);
    const Figure start = drawn.illustrator.step(0);
    for (int step = 1; step <= drawn.illustrator.last_step(); ++step) {
        const Figure figure = drawn.illustrator.step(step);
        EXPECT_EQ((figure.canvas.size - start.canvas.size).length(), 0);
        for (const auto& [name, place] : names_in(figure)) {
            EXPECT_LT((place - names_in(start).at(name)).length(), 0.01) << name << " in step " << step;
        }
    }
}

TEST(Figures, AnAmphibiousArrowGoesThroughTheSubs) {
    const Illustrated drawn(R"(
map:
  land: [home, shore]
  sea: [north, south]
  links: {home: [north, south], shore: [north, south]}
  positions: {home: [0, 0], north: [1, 1], south: [1, -1], shore: [2, 0]}
given: {phase: movement, board: {home: {owner: red, tank: 1}, south: {owner: red, sub: 1}}}
steps: [move: {from: home, to: shore, kind: amphibious}])");
    const MapSymbols symbols(drawn.scenario, drawn.trace.game, *drawn.scenario.rules, {}, false);
    const MapLayout layout(*drawn.scenario.map, std::vector<Vec>(4, {60, 40}), {}, 0);
    const std::vector<Box> cards{layout.room(0), layout.room(1), layout.room(2), layout.room(3)};
    const std::vector<Frame>& frames = drawn.trace.frames;
    const Overlay overlay = draw_overlay(symbols, layout, cards, {frames[1].after, frames[0].after, &frames[1]});
    const auto reaches = [&](AreaId area) {
        return std::any_of(overlay.below.shapes.begin(), overlay.below.shapes.end(), [&](const Shape& shape) {
            return shape.paint.fill == symbols.styles[0].fill &&
                   bounds_of(shape.points).overlap(cards[area].grown(4)) > 0;
        });
    };
    EXPECT_TRUE(reaches(0) && reaches(3) && reaches(1));
    EXPECT_FALSE(reaches(2));
}

TEST(Figures, StepsShowRefusalsLossesAndTheStateOfTheBattle) {
    const Illustrated drawn(shipped_example("amphibious-landing"));
    const auto shows = [&](int step, const char* text, bool before = false) {
        return words_in(drawn.illustrator.step(step, before).canvas).find(text) != std::string::npos;
    };
    EXPECT_TRUE(shows(1, "Not allowed: attack.amphibious-route"));
    EXPECT_FALSE(shows(2, "Not allowed"));
    EXPECT_TRUE(shows(6, "Red rolls next, with 6 dice"));
    EXPECT_FALSE(shows(6, "rolls next", true));
    EXPECT_TRUE(shows(8, "R −2"));
    EXPECT_TRUE(shows(8, "Blue destroys both of red's tanks."));
    EXPECT_TRUE(shows(11, "Captured. Red takes Epirus."));
    EXPECT_NE(words_in(Illustrated(shipped_example("ceasefire")).illustrator.step(3).canvas).find("while any tank"),
              std::string::npos);
}

TEST(Figures, ARefusalHasItsParticularsInItalian) {
    const Illustrated drawn(R"(
map: {land: [roma, milano], links: {roma: [milano]}}
given: {phase: movement, board: {roma: {owner: red, tank: 2}}}
steps: [{move: {from: roma, to: milano, units: {tank: 3}}, illegal: move.units}])",
                            {.language = *Language::called("it")});
    const std::string dot = to_dot(drawn.illustrator.step(1));
    EXPECT_NE(dot.find("Non consentito: move.units"), std::string::npos);
    EXPECT_NE(dot.find("Qui, Rosso ha solo 2 carri in roma, e ne invia 3."), std::string::npos);
}

TEST(Figures, ScoringIsToldOnThePositionAfterItsStep) {
    const Illustrated drawn(R"(
map: {land: [a, b]}
given: {phase: combat, turn: blue, board: {a: {owner: red, tank: 1}}}
steps: [end: turn])");
    EXPECT_NE(words_in(drawn.illustrator.step(1).canvas).find("Scoring: Red +2 VP."), std::string::npos);
    EXPECT_EQ(words_in(drawn.illustrator.step(1, true).canvas).find("Scoring"), std::string::npos);
}

// Verbs that the game does not have.
struct Airlift {
    Force force;
    AreaId to = kNoArea;
    AreaId escort = kNoArea;
    static constexpr auto fields() {
        return std::make_tuple(field<ForceField>("from", &Airlift::force), field<AreaField>("to", &Airlift::to),
                               field<OptionalAreaField>("escort", &Airlift::escort));
    }
};
struct Disband {
    AreaId area = kNoArea;
    Units units;
    int refund = 0;
    static constexpr auto fields() {
        return std::make_tuple(field<AreaField>("area", &Disband::area), field<UnitsField>("units", &Disband::units),
                               field<NumberField>("refund", &Disband::refund));
    }
};

TEST(Figures, ANewVerbIsMarkedByItsFields) {
    const auto marks_for = [](const auto& body) {
        NamedInFields named;
        for_each_field(body, named);
        return named.marks();
    };
    const Units tanks = Units::of(0, 2);
    const ActionMarks airlift = marks_for(Airlift{{1, tanks}, 2, 3});
    ASSERT_TRUE(airlift.arrows.size() == 1 && airlift.areas.size() == 1);
    EXPECT_EQ(airlift.arrows[0].path, (std::vector<AreaId>{1, 2}));
    EXPECT_EQ(airlift.arrows[0].units, tanks);
    EXPECT_EQ(airlift.areas[0].area, 3);
    const ActionMarks disband = marks_for(Disband{4, tanks, 1});
    ASSERT_TRUE(disband.arrows.empty() && disband.areas.size() == 1);
    EXPECT_EQ(disband.areas[0].area, 4);
    EXPECT_EQ(disband.areas[0].units, tanks);
}

TEST(Figures, ANewPlayerCountGoesByItsKey) {
    EXPECT_EQ(Language()(count_in_words({.key = "no_such_count"}, 3)), "no_such_count: 3");
    EXPECT_EQ((*Language::called("it"))(count_in_words({.key = "vp"}, 3)), "3 PV");
}

TEST(Figures, TheLegendHasEachPlayerCountThatIsKept) {
    for (const StateField& field : player_counts()) {
        const auto legend = [&](int count) {
            return words_in(Illustrated(fmt::format("map: {{land: [a]}}\ngiven: {{phase: movement, {}: {{blue: {}}}}}",
                                                    field.key, count))
                                .illustrator.position(0)
                                .canvas);
        };
        EXPECT_NE(legend(7).find(Language()(count_in_words(field, 7))), std::string::npos) << field.key;
        EXPECT_EQ(legend(0).find(Language()(count_in_words(field, 0))), std::string::npos) << field.key;
    }
}

TEST(Figures, FocusKeepsOnlyTheAreasWithinTheRadius) {
    std::set<std::string> names;
    for (const auto& entry : names_in(Illustrated(grid_map(4, 1), {}, {5, 1}).illustrator.map())) {
        names.insert(entry.first);
    }
    EXPECT_EQ(names, (std::set<std::string>{"area1", "area4", "area5", "area6", "area9"}));
}

TEST(Figures, TheLegendOfACropLeavesOutWhatIsCroppedAway) {
    const std::string yaml = R"(
map: {land: [a, b, c, d], links: {b: [a, c], c: [d]}}
given: {phase: movement, board: {a: {owner: blue, tank: 1}, d: {owner: red, mech: 1}}}
steps: [{move: {from: d, to: c}}])";
    const std::string whole = words_in(Illustrated(yaml).illustrator.step(1).canvas);
    const std::string crop = words_in(Illustrated(yaml, {}, {0, 1}).illustrator.step(1).canvas);
    const auto legend = [](const std::string& words) { return words.substr(words.find(" a ")); };
    for (const char* outside : {" Red ", " mech ", " move "}) {
        EXPECT_NE(legend(whole).find(outside), std::string::npos) << outside;
        EXPECT_EQ(legend(crop).find(outside), std::string::npos) << outside;
    }
    EXPECT_NE(crop.find(" Blue tank "), std::string::npos);
}

TEST(Figures, AFinishedGameNamesItsWinner) {
    const Illustrated drawn(shipped_example("whole-game"));
    const int last = drawn.illustrator.last_step();
    EXPECT_NE(words_in(drawn.illustrator.position(last).canvas).find("Victory for Red."), std::string::npos);
    EXPECT_EQ(words_in(drawn.illustrator.position(last - 1).canvas).find("Victory"), std::string::npos);
}

TEST(Figures, ARightToLeftNameDoesNotTurnItsSentence) {
    const Illustrated drawn("players: [أزرق, red]\nmap: {land: [a]}\ngiven: {phase: movement}\nsteps: [{end: turn}]");
    EXPECT_EQ(Language()(drawn.illustrator.headline(1)), "\u200Eأزرق\u200E ends the turn");
    EXPECT_EQ(break_lines("into القاهرة now", {10}, 45, 3)[1], "\u200Eالقاهرة");
    EXPECT_EQ(break_lines("القاهرة now", {10}, 45, 3)[0], "القاهرة");
}

TEST(Figures, ThePrintThemeHasNoColourAndStillTellsOwnersApart) {
    const Illustrated drawn(shipped_example("six-players"), {Theme::Print});
    const auto is_grey = [](std::optional<Rgb> colour) {
        return !colour || (colour->red == colour->green && colour->green == colour->blue);
    };
    const Canvas canvas = drawn.illustrator.step(8).canvas;
    EXPECT_TRUE(std::all_of(canvas.shapes.begin(), canvas.shapes.end(), [&](const Shape& shape) {
        return is_grey(shape.paint.fill) && is_grey(shape.paint.stroke);
    }));
    EXPECT_TRUE(
        std::all_of(canvas.texts.begin(), canvas.texts.end(), [&](const TextLine& text) { return is_grey(text.ink); }));
    const auto initials = [](const std::string& players) {
        const Scenario scenario = scenario_of("players: " + players);
        const PlayerStyles styles = player_styles(scenario, scenario.players, Theme::Print);
        return styles[0].initial + styles[1].initial + styles[2].initial;
    };
    EXPECT_EQ(initials("[verde, viola, rosso]"), "VeViR");
    EXPECT_EQ(initials("[red, blue, black]"), "ABC");
}

TEST(Figures, PlayersGetTheirOwnColours) {
    const Scenario scenario = scenario_of("players: [anna, red, teal, bob]\ncolours: {bob: '#123456'}");
    const PlayerStyles styles = player_styles(scenario, scenario.players, Theme::Colour);
    EXPECT_NE(styles[0].fill, styles[1].fill);
    EXPECT_GT(styles[1].fill.red, 2 * styles[1].fill.green);
    EXPECT_EQ(hex(styles[2].fill), "#008080");
    EXPECT_EQ(hex(styles[3].fill), "#123456");
}

TEST(Figures, NoTwoUnitsShareAPictogram) {
    std::string units;
    for (int i = 5; i < kMaxUnitTypes; ++i) {
        units += fmt::format("u{}: {{terrain: land, cost: 1, dice: 2, supply: 1}},", i);
    }
    const SharedRules rules = rules_of("{units: {" + units + "}}");
    std::set<std::string> drawings;
    for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
        drawings.insert(to_dot(Figure{"", pictogram(*rules, unit, {})}));
    }
    EXPECT_EQ(std::ssize(drawings), kMaxUnitTypes);
}

TEST(Figures, LinesBreakAtSpacesAndInsideJapanese) {
    EXPECT_EQ(break_lines("one two three", {10}, 40, 3), (Lines{"one two", "three"}));
    EXPECT_EQ(break_lines("one two three", {10}, 25, 2), (Lines{"one", "two…"}));
    EXPECT_EQ(break_lines("東京都の首都", {10}, 35, 3), (Lines{"東京都", "の首都"}));
    EXPECT_EQ(break_lines("with 12 tanks", {10}, 45, 3), (Lines{"with", "12 tanks"}));
    EXPECT_EQ(break_lines("12 bombers", {10}, 45, 3), (Lines{"12", "bombers"}));
    EXPECT_EQ(break_lines("Mediterranean", {10}, 30, 3, 100), Lines{"Mediterranean"});
}

}  // namespace
}  // namespace dust
