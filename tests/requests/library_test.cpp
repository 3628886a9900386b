#include <gmock/gmock.h>

#include <dustcheck/dustcheck.hpp>

// What the public library has beyond the example in tests/package, which is never edited.
namespace {

using testing::HasSubstr;

TEST(PublicLibrary, ReadsFilesFromMemoryAndGivesWarningsInItsLanguage) {
    dustcheck::Options options;
    options.language = "it";
    options.files = {{"s.yaml", "scenario: s\nmap: m.yaml\nexpect: {round: 0}\n"},
                     {"m.yaml", "land: [a, b, c]\nlinks: {a: [b]}\n"}};
    const dustcheck::Report report = dustcheck::check("s.yaml", options);
    ASSERT_EQ(report.results.size(), 1U);
    EXPECT_TRUE(report.results[0].passed());
    ASSERT_EQ(report.warnings.size(), 1U);
    EXPECT_EQ(report.warnings[0].code, "slip.no-links");
    EXPECT_THAT(report.warnings[0].message, HasSubstr("collegament"));
}

TEST(PublicLibrary, AWarningIsAnErrorIfStrict) {
    dustcheck::Options options;
    EXPECT_TRUE(dustcheck::run_text("scenario: idle", options).at(0).passed());
    options.strict = true;
    EXPECT_THAT([&] { dustcheck::run_text("scenario: idle", options); },
                testing::ThrowsMessage<dustcheck::Error>(HasSubstr("checks nothing")));
}

TEST(PublicLibrary, RandomStepsAreLegalAndOnOneLineFromTheDealOn) {
    dustcheck::Game game = dustcheck::Game::from_text("scenario: s");
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const std::string step = game.random_step(seed);
        EXPECT_EQ(step.find('\n'), std::string::npos) << step;
        ASSERT_TRUE(game.play(step).allowed()) << step;
    }
    EXPECT_TRUE(game.holds("round > 0"));
}

}  // namespace
