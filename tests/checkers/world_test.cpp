#include <gtest/gtest.h>

#include <set>

#include "checkers/simulate/match.hpp"
#include "checkers/simulate/simulate.hpp"
#include "tests/support/scenarios.hpp"

namespace dust {
namespace {

// The areas at most `links` links from `start`, by way of `through` only.
AreaSet world_within(AreaId start, int links, const AreaSet& through) {
    AreaSet reached;
    reached.insert(start);
    for (int step = 0; step < links; ++step) {
        for (const AreaId area : AreaSet(reached)) {
            reached |= world_map()->links(area) & through;
        }
    }
    return reached;
}

TEST(World, HasThePublishedCounts) {
    const Map& map = *world_map();
    EXPECT_EQ(map.land.size(), 48);
    EXPECT_EQ(map.sea.size(), 28);
    EXPECT_EQ(map.capitals.size(), 6);
    EXPECT_EQ((map.vk & map.land).size(), 12);
    EXPECT_EQ((map.vk & map.sea).size(), 4);
    std::set<std::pair<double, double>> places;
    for (const Area& area : map.areas) {
        const Point place = area.position.value_or(Point{});
        EXPECT_TRUE(area.position && !area.label.empty() && places.emplace(place.x, place.y).second) << area.name;
    }
}

TEST(World, IsConnectedByLandAloneAndBySeaAlone) {
    const Map& map = *world_map();
    for (const AreaSet& terrain : {map.land, map.sea}) {
        EXPECT_EQ(world_within(terrain.nth(0), map.size(), terrain).size(), terrain.size());
    }
    for (const AreaId sea : map.sea) {
        EXPECT_FALSE((map.links(sea) & map.land).empty()) << map.areas[sea].name;
    }
}

TEST(World, EveryCapitalHasTheSameLinksADepositNearAndNoRivalNear) {
    const Map& map = *world_map();
    int with_a_neighbour = 0;
    for (const AreaId capital : map.capitals) {
        SCOPED_TRACE(map.areas[capital].name);
        EXPECT_EQ((map.links(capital) & map.land).size(), 3);
        EXPECT_EQ((map.links(capital) & map.sea).size(), 2);
        EXPECT_FALSE((world_within(capital, 3, map.land) & map.vk).empty());
        EXPECT_EQ((world_within(capital, 2, map.land | map.sea) & map.capitals).size(), 1);
        const AreaSet rivals = world_within(capital, 3, map.land | map.sea) & map.capitals;
        EXPECT_EQ(map.areas[capital].adjacent_capitals.size(), rivals.size() - 1);
        EXPECT_TRUE((map.areas[capital].adjacent_capitals - rivals).empty());
        with_a_neighbour += rivals.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(with_a_neighbour, 0);
}

TEST(World, SixPlayersFinishSetupWithNobodySkipped) {
    const Game game = from_the_deal(standard_rules(), world_map(), kMaxPlayers).game();
    Bot bot(game);
    for (int seed = 0; seed < 10; ++seed) {
        PerPlayer<int> placements{};
        MatchOptions options{.max_rounds = 0, .observe = [&](const State& state, const Action& action) {
                                 if (is_placing_phase(state.phase)) {
                                     ++placements[action.by];
                                 }
                             }};
        options.random_seats.fill(true);
        EXPECT_FALSE(play_match(game, bot, Random(seed), options).stuck);
        for (const int count : placements) {
            EXPECT_EQ(count, 1 + 2 + 5 + 3);  // a capital, deposits, land and centres
        }
    }
}

TEST(World, NoStartIsFarFromAnEvenShareOfTheBotsWins) {
    constexpr int kPlayers = 4;
    const Scenario table = from_the_deal(standard_rules(), world_map(), kPlayers);
    for (const Statistic& figure : simulate({table}, {.games = 150, .jobs = all_cores()}).figures) {
        if (figure.topic == Topic::Capitals) {
            EXPECT_GT(figure.estimate(0).high * kPlayers, 0.8) << figure.name;
            EXPECT_LT(figure.estimate(0).low * kPlayers, 1.4) << figure.name;
        }
    }
}

}  // namespace
}  // namespace dust
