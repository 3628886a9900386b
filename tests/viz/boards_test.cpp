#include <fmt/format.h>
#include <gmock/gmock.h>

#include "dsl/source/image_header.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/viz/illustrated.hpp"
#include "tests/viz/legibility.hpp"
#include "viz/map/coasts.hpp"
#include "viz/map/contour.hpp"
#include "viz/map/untangle.hpp"

namespace dust {
namespace {

using testing::HasSubstr;
using testing::Not;

std::shared_ptr<const Map> map_stated(const std::string& map) {
    return scenario_of("map: " + map).map;
}

MapLayout layout_with_small_cards(const Map& map, const Crop& crop = {}) {
    return {map, std::vector<Vec>(map.size(), {70, 22}), crop, 440};
}

TEST(Coasts, JoinLinkedLandThatASeaLaneCrosses) {
    const auto map = map_stated(
        "{land: [a, b, c, isle], sea: [west, east], links: {c: [a, b], a: [b], west: [east, c, isle], east: [c]},\n"
        "  positions: {a: [33, -40], b: [37, -51], c: [17, -59], isle: [0, -25], west: [6, -40], east: [44, -63]}}");
    for (const Crop crop : {Crop{}, Crop{2, 1}}) {
        const MapLayout layout = layout_with_small_cards(*map, crop);
        const std::vector<Polyline> loops = coasts_of(*map, layout).value();
        const auto on_the_largest = [&](AreaId area) { return encloses(loops.front(), layout.room(area).centre()); };
        EXPECT_TRUE(on_the_largest(0) && on_the_largest(1) && on_the_largest(2));
        EXPECT_FALSE(on_the_largest(3) || on_the_largest(4) || on_the_largest(5));
    }
}

TEST(Coasts, AreLeftOutWhereTheLinksOfTwoLandsCross) {
    const auto map = map_stated(
        "{land: [a, b, c, d], sea: [s], links: {a: [b], c: [d], s: [a, c]},\n"
        "  positions: {a: [0, 0], b: [2, 2], c: [2, 0], d: [0, 2], s: [1, -1]}}");
    EXPECT_FALSE(coasts_of(*map, layout_with_small_cards(*map)));
}

TEST(Layout, AGlobeWithNoPositionsIsCutOpen) {
    constexpr int kAround = 14;
    constexpr int kAreas = kAround * 5;
    std::string land;
    std::string links;
    for (int area = 0; area < kAreas; ++area) {
        land += fmt::format("a{}, ", area);
        links += fmt::format("a{}: [a{}{}], ", area, area / kAround * kAround + (area + 1) % kAround,
                             area + kAround < kAreas ? fmt::format(", a{}", area + kAround) : "");
    }
    const auto map = map_stated("{land: [" + land + "], links: {" + links + "}}");
    const MapLayout layout = layout_with_small_cards(*map);
    LinkList drawn = links_of(*map);
    std::erase_if(drawn, [&](const auto& link) { return layout.wrap_between(link.first, link.second) != nullptr; });
    std::vector<Vec> places(kAreas);
    for (AreaId area = 0; area < kAreas; ++area) {
        places[area] = layout.room(area).centre();
    }
    EXPECT_LE(clutter_of(places, drawn), 4);
    EXPECT_LE(layout.wraps().size(), 10U);
}

const std::string kOutlined = R"(
map:
  land: [a, b, c]
  links: {a: [b, c]}
  groups: {hills: [c]}
  outlines:
    a: [[0, 0], [10, 0], [10, 10], [0, 10]]
    b: [[10, 0], [20, 0], [20, 10], [10, 10]]
    c: [[[10, 10], [20, 12], [20, 20]], [[0, 19], [1, 19], [1, 20]]]
given: {phase: movement, board: {a: {owner: red, tank: 2}}}
steps: [{move: {from: a, to: b}, note: "One line.\nAnother."}]
)";

TEST(Outlines, HoldTheirCardsAndStandForTheLinksAlongTheirBorders) {
    const Scenario scenario = scenario_of(kOutlined);
    const MapLayout layout = layout_with_small_cards(*scenario.map);
    EXPECT_TRUE((Box{layout.from_board({10, -10}), layout.from_board({20, 0})}.contains(layout.room(1).centre())));
    EXPECT_FALSE(layout.links_to_draw(0).contains(1));
    EXPECT_TRUE(layout.links_to_draw(0).contains(2));  // they only meet at a corner
}

TEST(Figures, APairHasEachAreaTwiceAndOneLegendAndABareOneHasNone) {
    const auto count = [](const Figure& figure, const std::string& text) {
        return std::count_if(figure.canvas.texts.begin(), figure.canvas.texts.end(),
                             [&](auto& line) { return line.text == text; });
    };
    const Figure pair = Illustrated(kOutlined, {.form = {.pair = true}}).illustrator.step(1);
    expect_legible(pair);
    EXPECT_EQ(count(pair, "b"), 2);
    EXPECT_EQ(count(pair, "hills"), 1);
    EXPECT_EQ(count(pair, "Another."), 1);
    const Figure bare = Illustrated(kOutlined, {.form = {.bare = true}}).illustrator.step(1);
    EXPECT_EQ(count(bare, "hills"), 0);
    EXPECT_THAT(words_in(bare.canvas), Not(HasSubstr("Step 1")));
}

TEST(ImageHeader, KnowsAnUprightPhotograph) {
    using namespace std::string_literals;
    const ImageHeader header = checked_image_header(
        "a.jpg",
        "\xFF\xD8\xFF\xE1\0\x1E"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\xFF\xC0\0\x08\x08\0\x02\0\x05\x01"s);
    EXPECT_EQ(header.width, 5);
    EXPECT_EQ(header.height, 2);
    EXPECT_TRUE(header.is_turned());
}

class OwnBoard : public testing::Test {
protected:
    OwnBoard() { folder_.shell("mkdir b && cp \"$SOURCE\"/scenarios/boards/*.* b"); }

    std::string output_of(const std::string& command, int exit = 0) const {
        const Ran ran = folder_.shell("set -eo pipefail; " + command);
        EXPECT_EQ(ran.exit, exit) << command << '\n' << ran.err;
        return ran.out + ran.err;
    }

    ScratchFolder folder_;
};

TEST_F(OwnBoard, AnImageIsUnderThePiecesInEveryFormat) {
    const std::string draw = "dustcheck draw map b/painted-landing.yaml --step landing --focus pinewood ";
    const std::string svg = output_of(draw + "-o a.svg; xmllint --noout a.svg; cat a.svg");
    EXPECT_LT(svg.find("href=\"data:image/jpeg"), svg.find(">Pinewood<"));
    EXPECT_THAT(output_of(draw + "-o a.pdf; pdfimages -list a.pdf; pdftotext a.pdf -"),
                testing::ContainsRegex("image.*Pinewood"));
    EXPECT_THAT(output_of(draw + "--width 300 -o a.png; file a.png"), HasSubstr("300 x"));
    EXPECT_THAT(output_of(draw + "| dot -Tsvg"), HasSubstr("b/isles.jpg"));
    output_of(
        "mkdir c; dustcheck export b/isles-painted.yaml -o c/m.yaml; dustcheck export b/painted-landing.yaml -o s.yaml;"
        "dustcheck check --strict c s.yaml");
}

TEST_F(OwnBoard, ABadImageIsRefusedAtItsKey) {
    using namespace std::string_literals;
    folder_.write("huge.png", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x70\0\0\0\x70\0"s);
    folder_.write("cut.png", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x70\0\0\0\x70"s);
    folder_.write("text.png", "hello");
    const auto refusal = [&](const std::string& image, const std::string& position = "[1, 1]") {
        folder_.write("m.yaml", "land: [a]\nimage: " + image + "\npositions: {a: " + position + "}");
        return output_of("dustcheck draw map m.yaml -o a.svg", 2);
    };
    EXPECT_THAT(refusal("huge.png"), testing::ContainsRegex("m.yaml:2:8.*28,672 by 28,672 pixels, past the limit"));
    EXPECT_THAT(refusal("text.png"), HasSubstr("not a PNG or JPEG"));
    EXPECT_THAT(refusal("lost.png"), HasSubstr("m.yaml:2:8"));
    EXPECT_THAT(refusal("cut.png"), HasSubstr("damaged"));
    EXPECT_THAT(refusal("b/isles.jpg", "[1, -1]"), HasSubstr("up to [900, 560]"));
}

TEST_F(OwnBoard, PlainDotRendersUnderEitherEngineAndFollowsAnEdit) {
    for (const std::string what :
         {"map b/landing.yaml --step 1", "phases", "battle", "battle --attack tank=2 --defend tank=1"}) {
        const std::string dot = output_of("dustcheck draw " + what +
                                          " --plain | tee a.dot; dot -Tsvg a.dot >a.svg; neato -Tsvg a.dot >b.svg");
        EXPECT_THAT(dot, Not(testing::ContainsRegex("_background|invis|Error"))) << what;
        EXPECT_THAT(folder_.read("b.svg"), HasSubstr("class=\"edge\"")) << what;
    }
    EXPECT_THAT(output_of("dustcheck draw steps b/landing.yaml --plain --type dot -o s; cat s/step-001.dot"),
                testing::AllOf(HasSubstr(R"(owner="red", units="2 tank, 1 mech")"), HasSubstr("action=attack")));
    EXPECT_NE(
        output_of("neato -Tplain s/step-001.dot | grep ^node.Pinewood"),
        output_of(
            "sed '/^ *.Pinewood. .label/s/pos=\"/pos=\"1/' s/step-001.dot | neato -Tplain | grep ^node.Pinewood"));
}

TEST_F(OwnBoard, AStepIsChosenByItsId) {
    EXPECT_EQ(output_of("dustcheck legal b/landing.yaml --step Landing"),
              output_of("dustcheck legal b/landing.yaml --step 1"));
    EXPECT_THAT(output_of("dustcheck draw map b/landing.yaml --step landng", 2), HasSubstr("did you mean 'landing'"));
    EXPECT_THAT(output_of("sed -i 's/id: capture/id: landing/' b/landing.yaml; dustcheck run b/landing.yaml", 2),
                HasSubstr("another step has"));
    EXPECT_THAT(output_of("sed -i 's/id: landing/id: 3/' b/landing.yaml; dustcheck run b/landing.yaml", 2),
                HasSubstr("not a number"));
}

TEST_F(OwnBoard, ANameThatNoFontCanSetGetsAWarning) {
    folder_.write("m.yaml", "land: [città, \"x\\U0010FFF0\"]\nlinks: {città: \"x\\U0010FFF0\"}");
    const std::string said = output_of("dustcheck draw map m.yaml -o a.svg");
    EXPECT_THAT(said, HasSubstr("no installed font can set 'x"));
    EXPECT_THAT(said, Not(HasSubstr("città")));
}

TEST_F(OwnBoard, FiguresAreRedrawnOnlyWhenStale) {
    folder_.write("b/d.tex",
                  "50\\% dustcheck draw nothing\n% dustcheck draw map landing.yaml --lang it -o 'f/a b.pdf'\n"
                  "%% dustcheck draw map isles.yaml --width 99 -o c.png\n\\begin{verbatim}\n% dustcheck draw "
                  "x\n\\end{verbatim}\n");
    const std::string figures = "dustcheck figures b/d.tex b/landings.md";
    EXPECT_THAT(output_of(figures + " --check", 1), HasSubstr("3 stale"));
    EXPECT_FALSE(folder_.has("b/c.png"));
    EXPECT_THAT(output_of(figures + "; pdftotext 'b/f/a b.pdf' -; xmllint --noout b/figures/landing.svg"),
                HasSubstr("Lo Stretto"));
    EXPECT_THAT(output_of(figures + " --check"), HasSubstr("3 up to date"));
    EXPECT_THAT(output_of("sed -i 's/tank: 2}/tank: 3}/' b/landing.yaml; " + figures),
                HasSubstr("1 up to date, 2 drawn"));
    EXPECT_THAT(output_of("sed -i s/Before/After/ b/figures/landing.svg; " + figures + " --check", 1),
                HasSubstr("1 stale"));
}

TEST_F(OwnBoard, FiguresWritesNothingElseAndRunsNoShell) {
    output_of("mkdir outside; ln -s ../outside b/link; ln -s ../outside/l.svg b/l.svg");
    for (const std::string& flags :
         std::vector<std::string>{"-o ../outside/a.svg", "-o " + folder_.path("outside/a.svg"), "-o link/a.svg",
                                  "-o l.svg", "-o a.svg; touch outside/x", "-o landing.yaml", "", "-o 'a.svg"}) {
        folder_.write("b/d.md",
                      "Text\n\n```\n<!-- dustcheck draw code -->\n```\n<!-- dustcheck draw battle " + flags + " -->\n");
        EXPECT_THAT(output_of("dustcheck figures b/d.md", 2),
                    testing::AllOf(HasSubstr("b/d.md:6:"), Not(HasSubstr("d.md:4"))));
    }
    EXPECT_EQ(output_of("ls outside; find b -name a.svg"), "");
}

TEST_F(OwnBoard, TheAidIsOnePageAndMarksWhatDiffers) {
    for (const std::string flags : {"", "--lang it --paper letter --rules b/isles-rules.yaml",
                                    "--lang it --paper a5 --rules abilities --rules teams --rules conquest"}) {
        EXPECT_THAT(output_of("dustcheck aid -o a.pdf " + flags + "; pdfinfo a.pdf"),
                    testing::ContainsRegex("Pages: +1\n"))
            << flags;
    }
    EXPECT_THAT(output_of("dustcheck aid -o a.html; cat a.html"), Not(HasSubstr("changed\"")));
    EXPECT_THAT(output_of("dustcheck aid --rules b/isles-rules.yaml -o a.html; grep 'changed\"' a.html"),
                testing::AllOf(HasSubstr("20 VP and"), HasSubstr("in the hills"), HasSubstr("changed\">3<"),
                               Not(HasSubstr("Truce"))));
}

TEST_F(OwnBoard, ThePlayersBookHasItsOwnMapAndChaptersAndNoCode) {
    folder_.write("i.md",
                  "# Hello\n\n<script>x</script>\n\n![far](http://example.invalid/a.png) ![near](b/isles.jpg)\n\n| a "
                  "|\n|---|\n| b |\n");
    EXPECT_THAT(output_of("dustcheck rulebook b/landing.yaml --rules b/isles-rules.yaml --for players --intro i.md "
                          "--pdf --paper letter -o o"),
                HasSubstr("is not fetched"));
    EXPECT_THAT(folder_.read("o/rulebook.html"),
                testing::AllOf(HasSubstr("&lt;script&gt;"), HasSubstr("<td>b</td>"), HasSubstr("figures/picture-1.jpg"),
                               Not(HasSubstr("example.invalid")), Not(HasSubstr("<code>"))));
    const std::string printed = output_of("pdfinfo o/rulebook.pdf; pdftotext -layout o/rulebook.pdf -");
    EXPECT_THAT(printed,
                testing::AllOf(HasSubstr("(letter)"), testing::ContainsRegex("Hello[ .]+[0-9]+\n"),
                               HasSubstr("Saltmarsh"), HasSubstr("Glossary"), HasSubstr("in the hills rolls")));
    EXPECT_THAT(printed, Not(testing::ContainsRegex("Alaska|house\\.|attack\\.[a-z]|in_group")));
}

TEST_F(OwnBoard, ABookWarnsOfTextsThatItsReadersLack) {
    folder_.write(
        "r.yaml",
        "ruleset: r\nvictory: {when: round > 9}\nforbid: [{id: house.x, text: Never., action: buy, when: 'true'}]");
    EXPECT_THAT(output_of("dustcheck rulebook --rules r.yaml --for players --lang it -o o"),
                testing::AllOf(HasSubstr("'victory' non ha"), HasSubstr("'house.x' non ha un testo")));
    EXPECT_THAT(output_of("cat o/rulebook.html o/figures/phases.svg"), Not(HasSubstr("round &gt; 9")));
    EXPECT_THAT(output_of("dustcheck aid --rules conquest --rules highlands --lang it --strict -o a.html; cat a.html"),
                HasSubstr("9 giacimenti"));
    EXPECT_THAT(folder_.read("o/figures/world.svg"), HasSubstr("Città del Capo"));
}

TEST(DocumentFigures, InTheMiddleOfALineMayHaveFlagsAndAMisspeltCommandIsRefused) {
    const ScratchFolder folder;
    folder.write("a.md", "See <!-- dustcheck draw phases --theme print -o a--b.svg --> here.\n");
    EXPECT_EQ(folder.dustcheck("figures a.md").exit, 0);
    EXPECT_TRUE(folder.has("a--b.svg"));
    folder.write("a.md", "<!-- dustcheck darw phases -o c.svg -->\n");
    EXPECT_EQ(folder.dustcheck("figures a.md").exit, 2);
}

}  // namespace
}  // namespace dust
