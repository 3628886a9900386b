#include <gtest/gtest.h>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

void expect_bad_ending(const Ran& ran, const std::string& words) {
    EXPECT_EQ(ran.exit, 2) << ran.err;
    EXPECT_NE(ran.err.find(words), std::string::npos) << ran.err;
}

TEST(Endings, AFullDiskLeavesTheOldFile) {
    const ScratchFolder workspace;
    workspace.write("out.json", "old");
    expect_bad_ending(workspace.shell("ulimit -f 4; dustcheck schema -o out.json"), "out.json: error: cannot write");
    EXPECT_EQ(workspace.shell("ls -A; cat out.json").out, "out.json\nold");
    expect_bad_ending(workspace.dustcheck("--version >/dev/full"), "no space left");
}

TEST(Endings, AClosedPipeIsAnError) {
    // The reading end is closed before the program starts.
    expect_bad_ending(ScratchFolder().shell("mkfifo p; exec 3<>p 4>p 3<&-; dustcheck schema >&4"), "nothing reads it");
}

TEST(Endings, ASignalGivesAnExitCode) {
    for (const std::string signal : {"INT", "TERM"}) {
        // Opening the pipe returns once the program is waiting to read from it.
        expect_bad_ending(
            ScratchFolder().shell("mkfifo p; dustcheck run p & exec 3>p; kill -" + signal + " $!; wait $!"),
            "interrupted");
    }
}

TEST(Endings, ALoopOfLinksIsOneBadFile) {
    const ScratchFolder workspace;
    workspace.write("good.yaml", "scenario: good");
    workspace.write("names-it.yaml", "scenario: bad\nmap: loop.yaml");
    const Ran ran = workspace.shell("ln -s loop.yaml loop.yaml; ln -s . here; dustcheck run .");
    expect_bad_ending(ran, "names-it.yaml:2:6: error: './loop.yaml' is a symbolic link");
    EXPECT_TRUE(ran.out.ends_with("1 passed, 0 failed\n")) << ran.out;
}

TEST(Diagnostics, ACommandThatOpensOneFilePrintsAllItsErrors) {
    const ScratchFolder workspace;
    workspace.write("two.yaml", "scenario: two\nsteps:\n- claim: pariss\n- end: trun\n");
    for (const std::string command : {"run", "legal"}) {
        const Ran ran = workspace.dustcheck(command + " two.yaml");
        expect_bad_ending(ran, "two.yaml:3:10: error: ");
        expect_bad_ending(ran, "two.yaml:4:8: error: ");
    }
}

TEST(Diagnostics, AnErrorThatManyScenariosShareIsPrintedOnce) {
    const ScratchFolder workspace;
    workspace.write("map.yaml", "land: [a, a]");
    workspace.write("two.yaml", "scenario: a\nmap: map.yaml\n---\nscenario: b\nmap: map.yaml");
    EXPECT_EQ(workspace.dustcheck("run two.yaml 2>&1 | grep -c 'map.yaml:1:11: error'").out, "1\n");
}

TEST(Diagnostics, WarningsComeOnceInOrderAndChangeNoResult) {
    const ScratchFolder workspace;
    workspace.write("map.yaml", "land: [a, b]");
    for (const std::string name : {"a", "b", "c", "d"}) {
        workspace.write(name + ".yaml", "scenario: “" + name + "”\nmap: map.yaml\nexpect: {round: 0}");
    }
    EXPECT_EQ(workspace.dustcheck("run . --jobs 4 2>&1 | grep warning | cut -d' ' -f1,2").out,
              "./a.yaml:1:11: warning:\n./b.yaml:1:11: warning:\n./c.yaml:1:11: warning:\n./d.yaml:1:11: warning:\n"
              "./map.yaml:1:8: warning:\n");
    const Ran loud = workspace.dustcheck("run .");
    const Ran quiet = workspace.dustcheck("run . -q");
    EXPECT_EQ(loud.exit, 0);
    EXPECT_EQ(quiet.out, loud.out);
    EXPECT_EQ(quiet.err, "");
}

TEST(Diagnostics, TheShippedFilesGiveNone) {
    EXPECT_EQ(ScratchFolder().dustcheck("run \"$SOURCE/scenarios\"").err, "");
}

}  // namespace
}  // namespace dust
