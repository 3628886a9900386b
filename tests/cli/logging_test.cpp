#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

const std::vector<std::string> kReportingCommands{"run v",
                                                  "check v/early-capital.yaml",
                                                  "readings v/early-capital.yaml",
                                                  "legal v/early-capital.yaml",
                                                  "fuzz --games 1",
                                                  "explore v/early-capital.yaml --depth 1",
                                                  "diff standard standard v",
                                                  "mutate v --shard 1/99",
                                                  "odds --attack tank=1 --defend tank=1",
                                                  "odds --table tank --size 2",
                                                  "simulate --games 1",
                                                  "draw map",
                                                  "draw steps v/early-capital.yaml -o s",
                                                  "draw phases",
                                                  "draw battle",
                                                  "report v -o r.html",
                                                  "rulebook -o b",
                                                  "aid -o a.html",
                                                  "rules",
                                                  "explain move.limit"};

TEST(EveryCommand, SaysMoreWithEachV) {
    const ScratchFolder folder;
    EXPECT_NE(folder.dustcheck("init v -v").err.find("dustcheck: info: "), std::string::npos);
    std::vector<std::string> commands = kReportingCommands;
    commands.insert(commands.end(),
                    {"export quick", "schema", "manual", "completion bash",
                     "import \"$SOURCE/scenarios/boards/links.csv\"", "figures \"$SOURCE/docs/world.md\""});
    for (const std::string& command : commands) {
        const std::string once = folder.dustcheck(command + " -v").err;
        EXPECT_NE(once.find("dustcheck: info: "), std::string::npos) << command;
        EXPECT_EQ(once.find("dustcheck: debug: "), std::string::npos) << command;
        EXPECT_NE(folder.dustcheck(command + " -vv").err.find("dustcheck: debug: "), std::string::npos) << command;
    }
}

TEST(EveryReport, HasItsWarningsInJsonEvenWhenQuiet) {
    const ScratchFolder folder;
    folder.dustcheck("init v");
    folder.write("idle.yaml", "ruleset: idle\nunits: {tank: {shore_dice: 1}}\n");
    for (const std::string& command : kReportingCommands) {
        const Ran ran = folder.dustcheck(
            (command.starts_with("diff") ? "diff idle.yaml idle.yaml" : command + " --rules idle.yaml") +
            " -q --format json");
        EXPECT_EQ(nlohmann::json::parse(ran.out)["warnings"][0]["code"], "slip.idle-field") << command;
        EXPECT_EQ(ran.err, "") << command;
    }
}

}  // namespace

}  // namespace dust
