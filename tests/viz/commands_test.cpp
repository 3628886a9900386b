#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "engine/catalogue.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

constexpr const char* kCeasefireFile = "\"$SOURCE/scenarios/examples/ceasefire.yaml\"";

// The second scenario fails at its step 2.
constexpr const char* kPassAndFail = R"(scenario: A quiet march
map: &map {land: [paris, lyon, turin], links: {lyon: [paris, turin]}}
given: {phase: movement, board: {paris: {owner: red, tank: 2}}}
steps:
  - move: {from: paris, to: lyon}
  - {move: {from: lyon, to: lyon}, illegal: move.destination}
---
scenario: A march too far
map: {land: [paris, lyon, turin], links: {lyon: [paris, turin]}}
given: {phase: movement, board: {paris: {owner: red, tank: 2}}}
steps:
  - move: {from: paris, to: lyon, units: {tank: 1}}
  - move: {from: lyon, to: turin, units: {tank: 5}}
  - end: turn
)";

constexpr const char* kHostileRules = R"(ruleset: '<script>r</script> \N &foo; ]]> |'
units: {'<i>\': {terrain: land, cost: 1, dice: 1, supply: 9}}
forbid: [{id: house.odd, text: '<script>h</script> a|b *c*', action: attack, when: 'round < 1'}]
)";

constexpr const char* kHostileScenario = R"(scenario: '</script><script>document.title="owned"</script>'
note: '<!-- a|b ]]> *stars*'
players: ['<b>&', '青い']
map:
  land: ['<script>', '&amp; &foo;', 'a"b''c\', '\N|]]>', 東京, القاهرة, '#1']
  links: {'<script>': ['&amp; &foo;', 'a"b''c\', '\N|]]>', 東京, القاهرة, '#1']}
  labels: {'#1': "bell\a"}
given: {phase: movement, board: {'<script>': {owner: '<b>&', '<i>\': 2}}}
steps:
  - {move: {from: '<script>', to: 'a"b''c\'}, note: '<img src=x onerror="document.title=1">'}
)";

testing::AssertionResult mentions(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos ? testing::AssertionSuccess()
                                                : testing::AssertionFailure() << "lacks " << part << ":\n"
                                                                              << text.substr(0, 1500);
}

class Drawing : public testing::Test {
protected:
    Drawing() {
        workspace_.write("two.yaml", kPassAndFail);
        workspace_.write("odd.yaml", kHostileRules);
        workspace_.write("hostile.yaml", kHostileScenario);
    }

    // Its output.
    std::string succeeds(const std::string& command) const {
        const Ran ran = workspace_.shell(command);
        EXPECT_EQ(ran.exit, 0) << command << '\n' << ran.err;
        return ran.out;
    }
    bool lacks(const std::string& program) const { return workspace_.shell("command -v " + program).exit != 0; }

    // Runs a script on a page that has loaded. Returns what the script passed to `say`, with bars between.
    std::string in_browser(const std::string& page, const std::string& script) const {
        workspace_.write("probe.html", workspace_.read(page) +
                                           "<script>let said = ''; const say = text => said += text + '|';\n" + script +
                                           "\ndocument.body.textContent = `said:${said}:said`;</script>");
        const std::string dom = succeeds(
            "timeout 120 chromium --headless --disable-gpu --disable-quic --no-first-run "
            "--disable-background-networking "
            "--disable-component-update --disable-sync --user-data-dir=\"$PWD/profile\" $( ((EUID)) || echo "
            "--no-sandbox) "
            "--dump-dom \"file://$PWD/probe.html\"");
        const std::size_t start = dom.find("said:") + 5;
        return dom.substr(start, dom.find(":said") - start);
    }

    ScratchFolder workspace_;
};

TEST_F(Drawing, TheExtensionPicksTheFormat) {
    for (const auto& [file, mark] :
         {std::pair{"a.svg", "<?xml"}, {"a.PNG", "\x89PNG"}, {"a.pdf", "%PDF"}, {"a.dot", "graph"}}) {
        succeeds(std::string("dustcheck draw map --step 1 ") + kCeasefireFile + " -o " + file);
        EXPECT_TRUE(workspace_.read(file).starts_with(mark)) << file;
    }
    const std::string dot = succeeds(std::string("dustcheck draw map --step 1 ") + kCeasefireFile);
    EXPECT_EQ(dot, workspace_.read("a.dot"));
    EXPECT_TRUE(mentions(dot, R"("paris" -- "lyon")"));
}

TEST_F(Drawing, APngHasTheWidthAskedFor) {
    for (const std::string figure : {"map", "phases", "battle --attack tank=1 --defend tank=1"}) {
        succeeds("dustcheck draw " + figure + " --width 777 -o a.png");
        const std::string png = workspace_.read("a.png");
        ASSERT_GT(png.size(), 20U);
        EXPECT_EQ(static_cast<unsigned char>(png[18]) * 256 + static_cast<unsigned char>(png[19]), 777) << figure;
    }
}

TEST_F(Drawing, BadUsageIsExplainedAndWritesNothing) {
    const std::string map = std::string("draw map ") + kCeasefireFile;
    for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
             {map + " -o a.gif", ".svg, .png, .pdf or .dot"},
             {map + " -o a.svg --step 9", "there is no step 9"},
             {map + " -o a.svg --before", "--before needs --step"},
             {map + " -o a.svg --focus parris", "did you mean 'paris'"},
             {map + " -o a.svg --radius 2", "--radius needs --focus"},
             {map + " -o nowhere/a.svg", "folder does not exist"},
             {"draw map -o a.svg --step 1", "--step needs a scenario"},
             {"draw map odd.yaml -o a.svg", "this is a ruleset"},
             {"draw battle -o a.svg --attack tank=2", "--defend is missing"},
             {"draw battle -o a.svg --attack tank=30 --defend tank=30", "too large to draw"},
             {"report odd.yaml -o a.svg", "found no scenario"},
             {"report two.yaml -o two.yaml", "will not be written over"},
             {"rulebook -o two.yaml", "cannot make the folder"}}) {
        const Ran ran = workspace_.dustcheck(arguments);
        EXPECT_EQ(ran.exit, 2) << arguments;
        EXPECT_TRUE(mentions(ran.err, message));
        EXPECT_FALSE(workspace_.has("a.svg"));
    }
}

TEST_F(Drawing, AFailingScenarioIsDrawnUpToItsFailure) {
    const Ran ran = workspace_.dustcheck("draw steps two.yaml --name 'too far' -o out/steps --type dot");
    EXPECT_EQ(ran.exit, 1);
    EXPECT_TRUE(mentions(ran.err, "step 2 is refused"));
    EXPECT_EQ(succeeds("ls out/steps"), "step-000.dot\nstep-001.dot\nstep-002.dot\n");
    EXPECT_TRUE(mentions(workspace_.read("out/steps/step-002.dot"), "Not allowed: move.units"));
    succeeds("dustcheck draw map two.yaml --name 'too far' --step 1");
    EXPECT_EQ(workspace_.dustcheck("draw map two.yaml --name 'too far' --step 3 -o a.svg").exit, 1);
    EXPECT_FALSE(workspace_.has("a.svg"));
}

TEST_F(Drawing, JsonListsTheFilesWrittenOrHoldsTheDot) {
    const auto json_from = [&](const std::string& arguments, int exit) {
        const Ran ran = workspace_.dustcheck(arguments + " --format json");
        EXPECT_EQ(ran.exit, exit) << arguments << '\n' << ran.err;
        return nlohmann::json::parse(ran.out);
    };
    using Files = std::vector<std::string>;
    for (const std::string figure : {"draw map two.yaml --name quiet", "draw phases", "draw battle"}) {
        const auto inline_dot = json_from(figure, 0);
        EXPECT_EQ(inline_dot.at("dot"), succeeds("dustcheck " + figure));
        EXPECT_EQ(inline_dot.at("files"), Files{});
        EXPECT_EQ(json_from(figure + " -o a.dot", 0).dump(), R"({"files":["a.dot"],"warnings":[]})");
    }
    EXPECT_EQ(json_from("draw map two.yaml --name 'too far' --step 3", 1).dump(), R"({"files":[],"warnings":[]})");
    EXPECT_EQ(json_from("draw steps two.yaml --name quiet --step 1 -o s --type dot", 0).at("files"),
              (Files{"s/step-000.dot", "s/step-001.dot"}));
    workspace_.write("bad.yaml", "scenario: [");
    EXPECT_EQ(json_from("report two.yaml bad.yaml -o a.html", 2).dump(),
              R"({"errors":1,"failed":1,"files":["a.html"],"passed":1,"warnings":[]})");
    const auto book = json_from("rulebook two.yaml -o book", 1);
    EXPECT_EQ(book.at("files").back(), "book/rulebook.html");
    EXPECT_EQ(book.at("failed"), 1);
}

TEST_F(Drawing, FiguresLeftByAnEarlierRunAreKeptAndPointedOut) {
    const std::string steps = std::string("draw steps -o s --type dot ") + kCeasefireFile;
    EXPECT_EQ(workspace_.dustcheck(steps).err, "");
    succeeds("touch s/step-001.svg s/step-9.txt s/step-.dot s/step-");
    EXPECT_EQ(workspace_.dustcheck(steps).err, "");
    EXPECT_TRUE(mentions(workspace_.dustcheck(steps + " --step 2").err,
                         "3 figures from an earlier run: step-003.dot to step-005.dot"));
    EXPECT_TRUE(workspace_.has("s/step-005.dot"));
}

TEST_F(Drawing, HostileNamesStayTextInSvg) {
    if (lacks("xmllint")) {
        GTEST_SKIP() << "xmllint is not on the PATH";
    }
    const auto texts_of = [&](const std::string& figure) {
        return succeeds("dustcheck draw " + figure +
                        " --rules odd.yaml -o a.svg && ! grep -E '<(script|img|i|b)\\b' a.svg && "
                        "xmllint --nonet --xpath 'string(/)' a.svg");
    };
    const std::string map = texts_of("map hostile.yaml --step 1");
    for (const char* name :
         {"<script>", "&amp; &foo;", "a\"b'c\\", "\\N|]]>", "東京", "القاهرة", "<b>&", "青い", "<i>\\"}) {
        EXPECT_TRUE(mentions(map, '\n' + std::string(name) + '\n'));
    }
    for (const char* figure : {"phases", "battle", "battle --attack '<i>\\=1' --defend tank=1"}) {
        EXPECT_TRUE(mentions(texts_of(figure), "\\N &foo; ]]> |"));
    }
}

TEST_F(Drawing, TheReportIsSelfContainedAndTheSameOnAnyNumberOfThreads) {
    workspace_.write("bad.yaml", "scenario: [");
    EXPECT_EQ(workspace_.dustcheck("report two.yaml -o a.html").exit, 1);
    const std::string paths = std::string("report two.yaml bad.yaml ") + kCeasefireFile;
    EXPECT_EQ(workspace_.dustcheck(paths + " -o a.html -j 1").exit, 2);
    EXPECT_TRUE(workspace_.dustcheck(paths + " -o b.html -j 3")
                    .out.ends_with("1 document could not be read\n2 passed, 1 failed\n"));
    const std::string page = workspace_.read("a.html");
    EXPECT_EQ(page, workspace_.read("b.html"));
    EXPECT_TRUE(mentions(page, "2 passed, 1 failed, 1 could not be read"));
    EXPECT_TRUE(mentions(page, "never reached"));
    for (const char* outside : {"src=", "http", "<link", "url("}) {
        EXPECT_FALSE(mentions(page, outside)) << outside;
    }
}

TEST_F(Drawing, TheReportOpensAtTheFailureAndStepsByButtonAndKey) {
    if (lacks("chromium")) {
        GTEST_SKIP() << "chromium is not on the PATH";
    }
    EXPECT_EQ(workspace_.dustcheck("report two.yaml hostile.yaml --rules odd.yaml -o a.html").exit, 1);
    EXPECT_EQ(
        in_browser("a.html", R"(
        const the = id => document.getElementById(id);
        const press = key => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        const look = () => say(the("counter").value + (the("figure").textContent.includes("Not allowed") ? " refused" : ""));
        say(the("name").textContent); look(); say(the("verdict").textContent.includes("move.units"));
        the("back").click(); look();
        press("Home"); look();
        press("ArrowLeft"); look();
        press("ArrowRight"); look();
        the("next").click(); look();
        press("k"); say(the("name").textContent); say(the("verdict").hidden);
        the("steps").lastChild.firstChild.click(); look();
        the("filter").value = "owned"; the("filter").dispatchEvent(new Event("input"));
        press("j"); press("End");
        say(the("figure").textContent.includes('<img src=x onerror="document.title=1">'));
        say(document.querySelectorAll("img, i, script").length); say(document.title);)"),
        "A march too far|2 / 2 refused|true|1 / 2|0 / 2|0 / 2|1 / 2|2 / 2 refused|A quiet march|true|2 / 2 refused|"
        "true|3|Replay report: 2 passed, 1 failed|");
}

TEST_F(Drawing, TheRulebookHasEveryRuleAndOnlyPassingExamples) {
    const Ran ran = workspace_.dustcheck("rulebook -o book two.yaml \"$SOURCE/scenarios/examples/house-rules.yaml\"");
    EXPECT_EQ(ran.exit, 1);
    EXPECT_TRUE(mentions(ran.err, "left out, since it fails: 'A march too far'"));
    EXPECT_TRUE(mentions(ran.err, "left out 1 scenario played under other rules"));
    for (const char* file : {"book/rulebook.md", "book/rulebook.html"}) {
        const std::string book = workspace_.read(file);
        for (const RuleInfo& rule : catalogue()) {
            EXPECT_TRUE(mentions(book, rule.id));
        }
        EXPECT_TRUE(mentions(book, "Example 1. A quiet march"));
        EXPECT_TRUE(mentions(book, "22.2%"));  // one tank against one: a miss and a hit
        EXPECT_FALSE(mentions(book, "Example 2") || mentions(book, "Changed"));
        EXPECT_LT(book.find("setup.capital"), book.find("move.limit"));
    }
    EXPECT_EQ(succeeds("cd book && grep -o 'figures/[a-z0-9.-]*' rulebook.md | sort"),
              succeeds("cd book && ls figures/* | sort"));
}

TEST_F(Drawing, TheRulebookOfAVariantHasItsNumbersAndSaysWhatChanged) {
    succeeds(
        "cd \"$SOURCE/scenarios/examples\" && dustcheck rulebook house-rules.yaml --rules rulesets/walkers.yaml --lang "
        "it -o " +
        workspace_.path("book"));
    const std::string book = workspace_.read("book/rulebook.md");
    for (const char* part :
         {"# Walkers: il regolamento", "| `units.mech.cost` | 5 | 4 |",
          "| terra; costo 8, dadi 3, iniziativa 2, scorta 2; scudo: robot |",
          "qualcuno ha almeno 10 PV. (`attack.capital-lock`, base; nella scheda alla voce COMBATTIMENTI)",
          "**Modificata.** Nelle regole standard:", "| **Walker** | terra | scudo: robot | 8 | 3 | 2 | 2 |",
          "Esempio 1. Walkers march on Vienna"}) {
        EXPECT_TRUE(mentions(book, part));
    }
}

TEST_F(Drawing, TheRulebookCitesOnlyStepsThatItPrints) {
    succeeds("dustcheck rulebook \"$SOURCE/scenarios/examples/whole-game.yaml\" -o book");
    const std::string book = workspace_.read("book/rulebook.md");
    EXPECT_TRUE(mentions(book, "These are steps 1 to 15 of"));
    int cited = 0;
    for (auto at = book.find("(step "); at != std::string::npos; at = book.find("(step ", at + 1), ++cited) {
        EXPECT_TRUE(mentions(book, "\n> " + std::to_string(std::stoi(book.substr(at + 6, 9))) + ". "));
    }
    EXPECT_GT(cited, 3);
}

TEST_F(Drawing, TheRulebookExplainsMissingOddsAndSetsApartWhatIsNotInForce) {
    workspace_.write("luck.yaml", R"(ruleset: Luck
victory: {when: 'round >= 3'}
adjust: [{id: house.luck, text: Luck., value: dice, add: 'battle.luck'}]
)");
    const Ran ran = workspace_.dustcheck("rulebook --rules luck.yaml -o book");
    EXPECT_EQ(ran.exit, 0);
    EXPECT_TRUE(mentions(ran.err, "luck.yaml:3:") && mentions(ran.err, "warning: the book lacks some odds"));
    const std::string book = workspace_.read("book/rulebook.md");
    EXPECT_TRUE(mentions(book, "Chances are missing here") && mentions(book, "unknown field 'luck'"));
    EXPECT_FALSE(mentions(book, "| – | – |"));
    EXPECT_TRUE(mentions(book, "qualify when `round >= 3` is true"));
    EXPECT_TRUE(mentions(book, "not in force\n\nSwitched off: a live capital"));
}

TEST_F(Drawing, HostileNamesStayTextInTheRulebook) {
    succeeds("dustcheck rulebook hostile.yaml --rules odd.yaml -o book");
    const std::string markdown = workspace_.read("book/rulebook.md");
    const std::string html = workspace_.read("book/rulebook.html");
    for (const char* markup : {"<script", "<img src=x", "<!--", "<i>", "<b>", "&foo;"}) {
        EXPECT_FALSE(mentions(markdown + html, markup)) << markup;
    }
    EXPECT_TRUE(mentions(markdown, R"(&lt;script&gt;h&lt;/script&gt; a\|b \*c\*)"));
    EXPECT_TRUE(mentions(html, "&lt;script&gt;h&lt;/script&gt; a|b *c*"));
}

}  // namespace
}  // namespace dust
