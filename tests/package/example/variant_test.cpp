#include <dustcheck/dustcheck.hpp>
#include <dustcheck/gmock.hpp>

using dustcheck::Game;
using dustcheck::IsAllowed;
using dustcheck::IsRefusedUnder;
using dustcheck::Passes;
using testing::HasSubstr;
using testing::Not;

namespace {

const char* const kSiege = R"(
scenario: Red stands before Rome
map: {land: [rome, alps, gaul], capitals: [rome], links: {alps: [rome, gaul]}}
given:
  phase: combat
  board:
    alps: {owner: red, tank: 2}
    gaul: {owner: blue, tank: 1}
    rome: {owner: blue, tank: 1}
)";

TEST(Variant, CapitalsAreLocked) {
    const dustcheck::Ruling ruling = Game::from_text(kSiege).judge("attack: {from: alps, to: rome}");
    EXPECT_THAT(ruling, IsRefusedUnder("attack.capital-lock"));
    EXPECT_THAT(ruling, Not(IsRefusedUnder("attack.truce")));
    EXPECT_THAT(ruling, Not(IsAllowed()));
    EXPECT_THAT(testing::PrintToString(ruling), HasSubstr("20 VP"));
}

TEST(Variant, ACopyPlaysOnByItself) {
    const Game start = Game::from_text(kSiege);
    Game game = start;
    for (const char* step : {"attack: {from: alps, to: gaul}", "roll: 0", "roll: 1"}) {
        ASSERT_THAT(game.play(step), IsAllowed());
    }
    EXPECT_THAT(game.play("roll: 0"), IsRefusedUnder("turn.battle"));
    EXPECT_TRUE(game.holds("owner('gaul') == 'red'"));
    EXPECT_FALSE(start.holds("owner('gaul') == 'red'"));
    EXPECT_THAT(game.state_as_json(), HasSubstr(R"("outcome": "captured")"));
}

TEST(Variant, TheScenariosPass) {
    EXPECT_THAT(dustcheck::run("scenarios"), testing::Each(Passes()));
    EXPECT_THAT(Game::from_file("scenarios/walk-in.yaml").judge("move: {from: rome, to: alps}"),
                IsRefusedUnder("house.no-empty-capitals"));
}

TEST(Variant, AFailureSaysWhereAndWhy) {
    const auto results = dustcheck::run_text(kSiege + std::string("steps: [{end: movement}]"));
    ASSERT_THAT(results, testing::ElementsAre(Not(Passes())));
    EXPECT_EQ(results[0].status, dustcheck::Status::Failed);
    EXPECT_EQ(results[0].step, 1);
    EXPECT_EQ(results[0].line, 10);
    EXPECT_THAT(results[0].rules, testing::ElementsAre("turn.phase"));
}

TEST(Variant, BadInputIsAnError) {
    EXPECT_THAT([] { Game::from_text(kSiege).judge("attack: {from: alps, to: roma}"); },
                testing::ThrowsMessage<dustcheck::Error>(HasSubstr("did you mean 'rome'?")));
    EXPECT_THROW(Game::from_file("absent.yaml"), dustcheck::Error);
    EXPECT_EQ(dustcheck::run_text("scenario: [").at(0).status, dustcheck::Status::BadInput);
}

}  // namespace
