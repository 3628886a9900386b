#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

// The codes of the warnings, with a space after each.
std::string warning_codes(const ScratchFolder& folder, const std::string& line) {
    const auto answer = nlohmann::json::parse(folder.dustcheck(line + " --format json").out);
    std::string codes;
    for (const auto& warning : answer["warnings"]) {
        codes += warning["code"].get<std::string>() + ' ';
    }
    return codes;
}

TEST(Strict, AnyWarningExits2AndIsShown) {
    const ScratchFolder folder;
    folder.write("idle.yaml", "ruleset: idle\nunits: {tank: {shore_dice: 1}}\n");
    for (const std::string line : {"check idle.yaml", "export idle.yaml", "rules --rules idle.yaml -q"}) {
        EXPECT_EQ(folder.dustcheck(line).exit, 0) << line;
        EXPECT_EQ(folder.dustcheck(line + " --strict=false").exit, 0) << line;
        const Ran ran = folder.dustcheck(line + " --strict");
        EXPECT_EQ(ran.exit, 2) << line;
        EXPECT_THAT(ran.err, testing::HasSubstr("does nothing for 'tank'")) << line;
    }
}

TEST(Strict, EveryShippedFilePasses) {
    const ScratchFolder folder;
    for (const std::string line : {"run \"$SOURCE/scenarios\"", "check \"$SOURCE/scenarios\"", "init en", "run en",
                                   "init it --lang it", "run it"}) {
        const Ran ran = folder.dustcheck(line + " --strict");
        EXPECT_EQ(ran.exit, 0) << line << '\n' << ran.err;
    }
}

TEST(Strict, AScenarioMustCheckSomething) {
    const ScratchFolder folder;
    for (const std::string idle :
         {"", "given: {phase: combat}", "steps: []\nexpect: {}", "steps: [{expect: {vp: {}}}]"}) {
        folder.write("s.yaml", "scenario: s\n" + idle);
        EXPECT_EQ(warning_codes(folder, "run s.yaml"), "slip.checks-nothing ") << idle;
        EXPECT_EQ(warning_codes(folder, "check s.yaml"), "slip.checks-nothing ") << idle;
        EXPECT_EQ(warning_codes(folder, "legal s.yaml"), "") << "a position is all that this needs";
    }
    for (const std::string check :
         {"steps: [deal: random]", "expect: {that: round == 0}", "steps: [expect: {round: 0}]"}) {
        folder.write("s.yaml", "scenario: s\n" + check);
        EXPECT_EQ(warning_codes(folder, "run s.yaml"), "") << check;
    }
}

TEST(Strict, AQuoteMayRunOnButNotOverAKey) {
    const ScratchFolder folder;
    const auto codes_of = [&](const std::string& text) {
        folder.write("s.yaml", "scenario: s\nexpect: {round: 0}\n" + text);
        return warning_codes(folder, "run s.yaml");
    };
    EXPECT_EQ(codes_of("note: 'Tis war\nseed: 3\n# the players'\n"), "slip.quote-over-key ");
    EXPECT_EQ(codes_of("steps:\n- deal: random\n  note: \"Deal\n- play: random\n  note: 6\"\n"),
              "slip.quote-over-key ");
    EXPECT_EQ(codes_of("note: 'It goes on.\n  Mind: this is meant'\n"), "");
    EXPECT_EQ(codes_of("note: 'It goes on\nwith no key'\n"), "");
}

TEST(Strict, EachTagMustMatchInSomeShard) {
    const ScratchFolder folder;
    folder.write("c/1.yaml", "{scenario: a, tags: naval, expect: {round: 0}}");
    folder.write("c/2.yaml", "{scenario: b, tags: land, expect: {round: 0}}");
    for (const std::string shard : {"", " --shard 1/2", " --shard 1/3"}) {
        EXPECT_EQ(warning_codes(folder, "run c --tag NAVAL --tag land" + shard), "") << shard;
        EXPECT_THAT(folder.dustcheck("run c --tag naval --tag lnad" + shard).err,
                    testing::HasSubstr("warning: --tag 'lnad' matches no scenario; did you mean 'land'?"))
            << shard;
    }
}

TEST(Check, ReadsAllThreeKindsAndPlaysNothing) {
    const ScratchFolder folder;
    folder.write("c/map.yaml", "land: [a]");
    folder.write("c/rules.yaml", "ruleset: r");
    folder.write("c/fails.yaml", "scenario: s\nexpect: {round: 7}");
    const Ran valid = folder.dustcheck("check c");
    EXPECT_EQ(valid.exit, 0);
    EXPECT_EQ(valid.out, "Valid: 1 scenario, 1 ruleset and 1 map. Nothing was played.\n");

    folder.write("c/bad.yaml", "ruleset: r\nunit: {}");
    const Ran bad = folder.dustcheck("check c --format json");
    EXPECT_EQ(bad.exit, 2);
    const auto answer = nlohmann::json::parse(bad.out);
    EXPECT_EQ(answer["invalid"], 1);
    EXPECT_EQ(answer["rulesets"], 1);
    EXPECT_EQ(answer["errors"][0]["line"], 2);

    folder.write("empty.yaml", "# nothing");
    EXPECT_EQ(folder.dustcheck("check empty.yaml").exit, 2);
}

}  // namespace

}  // namespace dust
