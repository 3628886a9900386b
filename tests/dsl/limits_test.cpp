#include "dsl/source/limits.hpp"

#include "dsl/workspace/workspace.hpp"
#include "dsl/yaml/size_check.hpp"
#include "tests/dsl/reading.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

// Each `@` becomes the number of the copy.
std::string copies_of(const std::string& piece, std::size_t count) {
    const std::size_t mark = piece.find('@');
    std::string text;
    for (std::size_t copy = 0; copy < count; ++copy) {
        text +=
            mark == std::string::npos ? piece : piece.substr(0, mark) + std::to_string(copy) + piece.substr(mark + 1);
    }
    return text;
}

std::string census_complaint(const std::string& text) {
    try {
        refuse_oversized({"big.yaml", text});
        return "";
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(FormatLimits, EachIsReachedButNotPassed) {
    struct Limit {
        std::string (*input)(std::size_t);
        std::size_t most;
        std::string words;
    };
    const std::vector<Limit> limits{
        {[](std::size_t n) { return "land: [a]\nsea: [" + copies_of("s@,", n - 1) + ']'; }, 1024, "1,024 areas"},
        {[](std::size_t n) { return "ruleset: r\ncards: {deck: [" + copies_of("1/1/1,", n) + "]}"; }, 1000,
         "1,000 cards"},
        {[](std::size_t n) {
             return "ruleset: r\nunits:" + copies_of("\n u@: {terrain: sea, cost: 1, dice: 1, supply: 1}", n - 5);
         },
         16, "16 unit types"},
        {[](std::size_t n) { return "ruleset: r\nvictory: {vp: " + std::to_string(n) + '}'; }, 10'000, "10,000"},
        {[](std::size_t n) { return "land: [a]\nx-a: " + std::string(n - 1, '[') + std::string(n - 1, ']'); }, 64,
         "64 levels"}};
    for (const Limit& limit : limits) {
        EXPECT_EQ(errors_in(limit.input(limit.most)), std::vector<std::string>{}) << limit.words;
        expect_refusals({{limit.input(limit.most + 1), "", "limit of " + limit.words}});
    }
}

TEST(FormatLimits, AliasesCountAsWhatTheyRepeat) {
    std::string nodes = "land: [a]\nx-0: &a0 [a]\n";
    for (int level = 1; level < 9; ++level) {
        nodes += "x-" + std::to_string(level) + ": &a" + std::to_string(level) + " [" +
                 copies_of("*a" + std::to_string(level - 1) + ", ", 9) + "]\n";
    }
    expect_refusals(
        {{nodes, "", "5 million nodes"},
         {"land: [a]\nx-a: &a " + std::string(50'000, 'a') + "\nx-b: [" + copies_of("*a, ", 3000) + ']', "", "128 MiB"},
         {"land: [a]\nx-a: &a " + std::string(40, '[') + std::string(40, ']') + "\nx-b: " + std::string(40, '[') +
              "*a" + std::string(40, ']'),
          "", "64 levels"}});
}

TEST(FormatLimits, ALargeFileIsRefusedBeforeItIsParsed) {
    EXPECT_EQ(census_complaint("scenario: s\nsteps:\n" + copies_of("- a: b\n", kMaxSteps)), "");
    EXPECT_EQ(census_complaint("scenario: s\nsteps:\n" + copies_of("- a: b\n", kMaxSteps + 1)),
              Language()(too_many_steps()));
    EXPECT_EQ(census_complaint("{\"steps\": [" + copies_of("{},", kMaxSteps + 1) + "]}"), Language()(too_many_steps()));
    EXPECT_EQ(census_complaint("map:\n  Land:\n" + copies_of("    - area\n", 10'000)), Language()(too_many_areas()));
    EXPECT_EQ(census_complaint("rules: {cards: {deck: [" + copies_of("1/1/1, ", 10'000) + "]}}"),
              Language()(too_many_cards()));
    EXPECT_EQ(census_complaint("x-a: {" + copies_of("a,", kMaxNodes / 2 + 1) + '}'), Language()(too_many_nodes()));
    EXPECT_EQ(census_complaint(std::string(100'000, '[')), Language()(too_deep()));
}

TEST(FormatLimits, TheCensusDoesNotCountTextOrOtherDocuments) {
    const std::string brackets(100'000, '[');
    for (const std::string& text :
         {"note: a" + brackets, "note: \"" + brackets + '"', "# " + brackets, "note: a\n  " + brackets,
          "note: |\n  a\n\n  " + brackets, "steps:\n- note: >\n    " + brackets, "tags: ['it''s " + brackets + "']",
          copies_of("land: [" + copies_of("a@, ", 1000) + "]\n---\n", 20),
          "land: [a]\nx-list: [" + copies_of("area, ", 20'000) + ']'}) {
        EXPECT_EQ(census_complaint(text), "") << text.substr(0, 30);
    }
}

TEST(FormatLimits, HoldForFilesAndForChainsOfThem) {
    const ScratchFolder workspace;
    const auto complaint = [&](const std::string& file) -> std::string {
        try {
            DocumentLoader().load_all(Workspace().read(workspace.path(file)));
            return "";
        } catch (const InputError& error) {
            return error.what();
        }
    };
    workspace.write("1.yaml", "ruleset: r");
    for (int depth = 2; depth <= kMaxExtends + 1; ++depth) {
        workspace.write(std::to_string(depth) + ".yaml", "ruleset: r\nextends: " + std::to_string(depth - 1) + ".yaml");
    }
    EXPECT_EQ(complaint("16.yaml"), "");
    EXPECT_EQ(complaint("17.yaml"), Language()(too_long_a_chain()));
    workspace.write("big.yaml", std::string(kMaxFileBytes + 1, '#'));
    EXPECT_EQ(complaint("big.yaml"), "the file is larger than the limit of 16 MiB");
}

}  // namespace
}  // namespace dust
