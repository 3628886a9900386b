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

TEST(PublicLibrary, StacksMoreRulesAndPlaysTheirActions) {
    dustcheck::Options options;
    options.rules = "one.yaml";
    options.more_rules = {"two.yaml"};
    options.files = {{"one.yaml", R"(ruleset: one
define: {levied: 1}
actions:
  - id: house.levy
    text: Once a turn, a player may raise tanks in one of their areas.
    name: levy
    during: movement
    once: turn
    takes: {at: area}
    when: owner(action.at) == player
    do: place(action.at, player, "tank", levied)
)"},
                     {"two.yaml", "ruleset: two\ndefine: {levied: 3}\n"}};
    dustcheck::Game game = dustcheck::Game::from_text(
        "scenario: s\nmap: {land: [a, b]}\ngiven: {phase: movement, board: {a: {owner: red, tank: 1}}}", options);
    EXPECT_TRUE(game.judge("use: {levy: {at: b}}").refused_under("house.levy"));
    EXPECT_TRUE(game.play("use: {levy: {at: a}}").allowed());
    EXPECT_TRUE(game.holds("units('a', 'tank') == 4"));
    EXPECT_TRUE(game.judge("use: {levy: {at: a}}").refused_under("house.levy"));
}

}  // namespace
