#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

using testing::HasSubstr;

class Outputs : public testing::Test {
protected:
    Outputs() {
        folder.write("in/map.yaml", "land: [a, b]\ncapitals: [a, b]\nlinks: {a: [b]}\n");
        folder.write("in/base.yaml", "ruleset: base\nunits: {tank: {dice: 2}}\n");
        folder.write("in/rules.yaml", "ruleset: club\nextends: base.yaml\n");
        folder.write("in/s.yaml",
                     "scenario: s\nmap: map.yaml\nrules: rules.yaml\nexpect: {round: 2}\n"
                     "given: {phase: combat, board: {a: {owner: red, tank: 2}, b: {owner: blue, tank: 1}}}\n");
    }

    ScratchFolder folder;
};

TEST_F(Outputs, NeverReplaceAFileThatWasRead) {
    ASSERT_EQ(
        folder
            .shell(
                "cp -r in was && ln -s in/map.yaml soft.svg && ln in/base.yaml hard.html && mkdir games steps book && "
                "ln -s ../in/s.yaml games/game-000001.yaml && ln -s ../in/map.yaml steps/step-000.dot")
            .exit,
        0);
    for (const std::string line :
         {"export in/s.yaml -o in/s.yaml", "export in/s.yaml -o in/../in/base.yaml",
          "export in/rules.yaml -o hard.html", "export - -o in/map.yaml <in/map.yaml",
          "export in/map.yaml -o /dev/stdout >>in/map.yaml", "explore in/s.yaml --find true -o in/map.yaml",
          "fuzz --map in/map.yaml --players 2 -o soft.svg", "fuzz in/s.yaml --games 1 --record games",
          "diff standard quick in -o in/s.yaml", "diff standard in/rules.yaml -o in/base.yaml",
          "draw map in/s.yaml -o soft.svg", "draw steps in/s.yaml --type dot -o steps",
          "report in/s.yaml -o hard.html"}) {
        const Ran ran = folder.dustcheck(line);
        EXPECT_EQ(ran.exit, 2) << line;
        EXPECT_THAT(ran.err, HasSubstr("this is an input")) << line;
        ASSERT_EQ(folder.shell("diff -r in was").out, "") << line;
    }
    EXPECT_EQ(folder.dustcheck("export in/rules.yaml -o in/map.yaml").exit, 0);
}

TEST_F(Outputs, AreAddedToAFileThatIsOpen) {
    const std::string map = folder.dustcheck("export in/map.yaml").out;
    for (const std::string out : {"/dev/stdout", "/dev/stderr 2>&1", "/dev/fd/3 3>&1", "/proc/self/fd/1", "link"}) {
        folder.shell("ln -s /dev/stdout link; { echo a; dustcheck export in/map.yaml -o " + out + "; echo b; } >log");
        EXPECT_EQ(folder.read("log"), "a\n" + map + "b\n") << out;
    }
    folder.shell("echo a >log; dustcheck export in/map.yaml -o /dev/stdout >>log");
    EXPECT_EQ(folder.read("log"), "a\n" + map);
    EXPECT_EQ(folder.shell("dustcheck export in/map.yaml -o /dev/stdout | cat").out, map);
}

TEST_F(Outputs, ASwitchThatIsOffChangesNothing) {
    const std::string text = "scenario: s\nexpect: {round: 7}\n";
    folder.write("s.yaml", text);
    for (const auto& [flag, exit] : {std::pair{"=false", 1},
                                     {"=0", 1},
                                     {"=No", 1},
                                     {"=off", 1},
                                     {" --update=no", 1},
                                     {"=", 2},
                                     {"=maybe", 2},
                                     {" false", 2}}) {
        EXPECT_EQ(folder.dustcheck(std::string("run s.yaml --update") + flag).exit, exit) << flag;
        ASSERT_EQ(folder.read("s.yaml"), text) << flag;
    }
    EXPECT_EQ(folder.dustcheck("run s.yaml --update=yes --verbose=false").err, "");
    EXPECT_EQ(folder.read("s.yaml"), "scenario: s\nexpect: {round: 0}\n");
}

TEST_F(Outputs, APathInBracketsIsAPath) {
    EXPECT_THAT(folder.shell("cp -r in '[old,new]' && dustcheck run '[old,new]'").out, HasSubstr("1 passed"));
    EXPECT_THAT(folder.dustcheck("run in '[]'").err, HasSubstr("there is no file '[]'"));
}

TEST_F(Outputs, JunitTellsEveryCaseApart) {
    const auto named = [](const std::string& name) { return "---\n{scenario: " + name + ", expect: {round: 0}}\n"; };
    folder.write("club/v1.2/siege.yaml", named("A") + named("A (2)") + named("A"));
    folder.write("club/v1.2/siege.yml", named("A"));
    const std::string xml = folder.dustcheck("run ./club --format junit").out;
    for (const std::string name : {"A", "A (2)", "A (3)", "A (4)"}) {
        EXPECT_THAT(xml, HasSubstr("name=\"" + name + "\" classname=\"club.v1_2.siege\""));
    }
    folder.write("r.xml", xml);
    EXPECT_THAT(folder.shell("xmllint --xpath 'count(//*[@time >= 0])' r.xml").out, testing::StartsWith("7"));
}

}  // namespace

}  // namespace dust
