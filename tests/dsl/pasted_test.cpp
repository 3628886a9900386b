#include <gtest/gtest.h>

#include "tests/dsl/reading.hpp"

namespace dust {
namespace {

Scenario pasted_scenario(const std::string& text) {
    return std::get<Scenario>(DocumentLoader().load_all(source_of(text)).front());
}

TEST(Pasted, AQuestionMarkWithinBracesIsText) {
    for (const std::string note : {"Who shoots first?", "a ? b", "?", "Why?? Perché?"}) {
        EXPECT_EQ(pasted_scenario("{scenario: s, note: " + note + ", seed: 1}").note, note);
    }
    EXPECT_EQ(pasted_scenario("? scenario\n: s?\ntags: [a?, b]").tags.front(), "a?");
    EXPECT_EQ(pasted_scenario("{? scenario : 's?'}").name, "s?");
}

TEST(Pasted, ASurrogatePairIsOneCharacterOnlyInDoubleQuotes) {
    EXPECT_EQ(pasted_scenario(R"({"scenario": "\ud83d\ude80\uD83D\uDE80 \u00e8"})").name, "🚀🚀 è");
    for (const std::string text : {R"(\ud83d\ude80)", R"('\ud83d\ude80')", R"("\\ud83d\\ude80")"}) {
        EXPECT_EQ(pasted_scenario("scenario: " + text).name, R"(\ud83d\ude80)") << text;
    }
    expect_refusals({{R"({"scenario": "\ud83d x"})", "1:15", "escape"},
                     {R"({"scenario": "\ud83d\ude80", "sede": 1})", "1:30", "'seed'"}});
}

TEST(Pasted, AMergeMayHaveItsTag) {
    for (const std::string key : {"!!merge <<", "!!merge '<<'"}) {
        EXPECT_EQ(pasted_scenario("x-a: &a {seed: 5}\nscenario: s\n" + key + ": *a").seed, 5U) << key;
    }
}

TEST(Pasted, TheAdviceFits) {
    for (const std::string line : {"-----", "--", "—", "=====", "- - -", "---- Two ----", "------\n# two"}) {
        expect_refusals({{"scenario: a\nexpect: {round: 0}\n" + line + "\nscenario: b\n", "3:1", "exactly three"}});
    }
    expect_refusals({{"scenario: a\n------\n", "2:1", "exactly three"},
                     {"scenario: a\n  ---\nscenario: b\n", "3:1", "no space before it"},
                     {"> scenario: a\n> seed: 1\n", "1:1", "quoted post"},
                     {"scenario: a\nsteps:\n>> - deal: random\n", "3:1", "quoted post"},
                     {"scenario: a\nnote: > hello\n", "2:9", "must be in quotes"},
                     {"scenario: a\nseed: &n 1\n---\nscenario: b\nseed: *n\n", "5:7", "'n' is in an earlier scenario"},
                     {"scenario: a\nseed: &no 1\n---\nscenario: b\nseed: *n\n", "5:7", "not defined above"}});
}

}  // namespace

}  // namespace dust
