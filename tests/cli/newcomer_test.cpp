#include <gtest/gtest.h>

#include <sstream>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

TEST(Usage, EachCommandsHelpHasAnExampleThatUsesItsOwnFlags) {
    const ScratchFolder workspace;
    std::istringstream commands(workspace.dustcheck("--help | grep '^  [a-z]' | cut -c3-15 | sed 's/ *$//'").out);
    int count = 0;
    for (std::string command; std::getline(commands, command); ++count) {
        const Ran help = workspace.dustcheck(command + " --help");
        EXPECT_EQ(help.exit, 0) << command;
        const std::size_t example = help.out.find("Example:\n  dustcheck " + command);
        ASSERT_NE(example, std::string::npos) << help.out;
        std::istringstream words(help.out.substr(example));
        for (std::string word; words >> word;) {
            EXPECT_TRUE(!word.starts_with("--") || help.out.find(word + ' ') < example) << command << ' ' << word;
        }
    }
    EXPECT_GE(count, 10);
}

TEST(Usage, TheVersionIsOneLine) {
    EXPECT_EQ(ScratchFolder().dustcheck("--version | grep -cxE 'dustcheck [0-9]+\\.[0-9]+\\.[0-9]+'").out, "1\n");
}

TEST(Usage, AMistakeGetsASuggestion) {
    const ScratchFolder workspace;
    for (const auto& [arguments, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {"rnu x.yaml", "did you mean 'run'?"},
             {"run x.yaml --trcae", "did you mean '--trace'?"},
             {"run --fromat=json x.yaml", "did you mean '--format'?"},
             {"run x.yaml --format jsn", "did you mean 'json'?"},
             {"run x.yaml --jobs", "--jobs needs a value"},
             {"run x.yaml --jobs 0", "from 1 to"},
             {"--verison", "did you mean '--version'?"},
             {"x.yaml", "dustcheck run x.yaml"},
             {"run", "needs PATH"},
             {"init a b", "no use for the argument 'b'"},
             {"", "name one of these commands"}}) {
        const Ran ran = workspace.dustcheck(arguments);
        EXPECT_EQ(ran.exit, 2) << arguments;
        EXPECT_EQ(ran.out, "") << arguments;
        EXPECT_NE(ran.err.find(words), std::string::npos) << ran.err;
    }
}

TEST(Usage, BashCompletesCommandsFlagsAndValues) {
    const Ran ran = ScratchFolder().shell(R"(source <(dustcheck completion bash)
        tab() { COMP_WORDS=(dustcheck "$@"); COMP_CWORD=$#; _dustcheck; echo "${COMPREPLY[*]}"; }
        tab sch; tab run x.yaml --tr; tab run --format j; tab run --format = t; tab explain attack.tru; tab completion z)");
    EXPECT_EQ(ran.out, "schema\n--trace\njson junit\ntext\nattack.truce\nzsh\n") << ran.err;
}

TEST(Init, WritesScenariosThatPassAndOverwritesNothing) {
    const ScratchFolder workspace;
    ASSERT_EQ(workspace.dustcheck("init new/variant").exit, 0);
    const Ran ran = workspace.dustcheck("run new/variant");
    EXPECT_TRUE(ran.out.ends_with("\n2 passed, 0 failed\n")) << ran.out;
    EXPECT_EQ(ran.err, "");
    EXPECT_EQ(workspace.read("new/variant/dustcheck.schema.json"), workspace.dustcheck("schema").out);

    workspace.write("mine/map.yaml", "mine");
    EXPECT_EQ(workspace.dustcheck("init mine").exit, 2);
    EXPECT_EQ(workspace.shell("ls -A mine; cat mine/map.yaml").out, "map.yaml\nmine");
}

}  // namespace
}  // namespace dust
