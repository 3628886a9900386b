#include "checkers/replay/replay.hpp"
#include "tests/properties/check.hpp"
#include "tests/properties/generators.hpp"
#include "tests/properties/reading.hpp"
#include "tests/properties/referee.hpp"

// Each property here is false. Its cases are drawn at full size, so a tiny counterexample is the work of shrinking.
namespace dust {
namespace {

// As RapidCheck prints it.
template <class T, class Test>
std::string least_case_where(const rc::Gen<T>& generator, Test test) {
    const rc::detail::TestResult result = try_property(2'000, rc::gen::resize(rc::kNominalSize, generator),
                                                       [&](const T& value) { RC_ASSERT_FALSE(test(value)); });
    rc::detail::FailureResult failure;
    return result.match(failure) ? failure.counterExample.front().second : "the property held";
}

int units_on_the_board(const Scenario& scenario) {
    int units = 0;
    for (const AreaContents& contents : scenario.given.value().board) {
        units += contents.units.total();
    }
    return units;
}

TEST(Shrinking, ARulesetKeepsOnlyTheChangeThatMatters) {
    Ruleset wanted = *standard_rules();
    wanted.capacity = 8;
    EXPECT_EQ(least_case_where(rulesets(), [](const Ruleset& rules) { return rules.capacity > 7; }),
              rc::toString(wanted));
}

TEST(Shrinking, AMapKeepsOnlyTheAreasAndLinksThatMatter) {
    Map least;
    least_case_where(maps(), [&](const Map& map) {
        const AreaId capital = map.capitals.nth(0);
        const bool is_a_port = capital != kNoArea && !(map.links(capital) & map.sea).empty();
        least = is_a_port ? map : least;
        return is_a_port;
    });
    EXPECT_EQ(least.size(), 2) << rc::toString(least);
    EXPECT_TRUE(least.vk.empty());
}

TEST(Shrinking, AGameEndsAsOneAttackOfOneUnitOnAnother) {
    const std::string yaml = least_case_where(legal_games(40), [](const GameCase& played) {
        const Trace trace = replay(judged_scenario(played));
        return trace.state.outcome == Outcome::Captured;
    });
    SCOPED_TRACE(yaml);
    const Scenario least = read_back(yaml);
    EXPECT_EQ(replay(least).state.outcome, Outcome::Captured);
    EXPECT_LE(least.steps.size(), 3);
    EXPECT_EQ(least.players.size(), 2);
    EXPECT_LE(least.map->size(), 3);
    EXPECT_LE(units_on_the_board(least), 3);
}

TEST(Shrinking, ANearMissEndsAsTheOnlyStep) {
    const std::string yaml = least_case_where(games_with_near_misses(20, 3), [](const GameCase& played) {
        const std::vector<Step> steps = judged_scenario(played).steps;
        return std::any_of(steps.begin(), steps.end(),
                           [](const Step& step) { return step.illegal == std::vector{Rule::MoveDestination}; });
    });
    SCOPED_TRACE(yaml);
    const Scenario least = read_back(yaml);
    EXPECT_FALSE(replay(least).failure);
    EXPECT_EQ(least.steps.size(), 1);
    EXPECT_LE(least.map->size(), 2);
    EXPECT_LE(units_on_the_board(least), 2);
}

}  // namespace
}  // namespace dust
