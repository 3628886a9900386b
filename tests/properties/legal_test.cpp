#include <set>

#include "checkers/replay/replay.hpp"
#include "checkers/sample/random_play.hpp"
#include "engine/enumerate.hpp"
#include "engine/queries.hpp"
#include "tests/properties/check.hpp"
#include "tests/properties/generators.hpp"
#include "tests/properties/referee.hpp"
#include "words/narrator.hpp"

namespace dust {
namespace {

// Returns how many actions it tried.
int check_the_first_of_each_option(Referee& referee) {
    constexpr int kMostTried = 8;
    Options options;
    legal(referee.game, referee.state, {}, options);
    int total = 0;
    for (std::size_t index = 0; index < options.size(); ++index) {
        int tried = 0;
        for_each_action(referee.game, referee.state, options, index, [&](const Action& action) {
            RC_ASSERT(referee.allows(action) != is_forbidden(referee.game, referee.state, action));
            return ++tried < kMostTried;
        });
        // The two options of a roll at sea stand for the same actions.
        RC_ASSERT(tried > 0 || options[index].kind == ActionKind::Roll);
        total += tried;
    }
    return total;
}

TEST(Legal, AllThatIsOfferedIsAccepted) {
    int offered = 0;
    check_property(300, legal_games(12), [&](const GameCase& played) {
        Referee referee(played.setting);
        offered += check_the_first_of_each_option(referee);
        for (const Action& action : played.actions) {
            RC_ASSERT(referee.play(action));
            offered += check_the_first_of_each_option(referee);
        }
    });
    EXPECT_GT(offered, 20'000);
}

TEST(Legal, AllThatIsAcceptedIsOffered) {
    std::set<ActionKind> accepted;
    check_property(600, games_with_near_misses(20, 6), [&](const GameCase& played) {
        Referee referee(played.setting);
        Options options;
        legal(referee.game, referee.state, {}, options);
        for (const Action& action : played.actions) {
            const bool offered = offers(referee.game, referee.state, options, action);
            const bool allowed = referee.play(action);
            RC_ASSERT(allowed == offered);
            if (allowed) {
                accepted.insert(kind_of(action));
                legal(referee.game, referee.state, {}, options);
            }
        }
    });
    EXPECT_EQ(accepted.size(), kActionKindCount - 1);  // house_rules_test.cpp has `use`
}

TEST(Legal, AnAttemptThatIsRefusedChangesNothingAndSaysWhy) {
    int refusals = 0;
    check_property(200, games_with_near_misses(20, 1), [&](const GameCase& played) {
        Referee referee(played.setting);
        for (const Action& action : played.actions) {
            if (const State before = referee.state; !referee.play(action)) {
                ++refusals;
                RC_ASSERT(referee.state == before);
                RC_ASSERT(referee.events.empty());
                RC_ASSERT(
                    !Language()(Narrator(referee.game).particulars(referee.verdict.violations().front())).empty());
            }
        }
    });
    EXPECT_GT(refusals, 1'000);
}

TEST(Legal, ARandomActionIsAllowedAndFollowsFromItsSeed) {
    check_property(200, legal_games(20), [](const GameCase& played) {
        const Trace trace = replay(judged_scenario(played));
        RC_ASSERT(!trace.failure);
        const auto draw = [&] {
            Random random(played.actions.size());
            return random_legal_action(trace.game, trace.state, random);
        };
        const std::optional<Action> action = draw();
        RC_ASSERT(action == draw());
        RC_ASSERT(action.has_value() == (trace.state.phase != Phase::Over));
        Verdict verdict;
        if (action) {
            validate(trace.game, trace.state, *action, verdict);
        }
        RC_ASSERT(verdict.allowed());
    });
}

}  // namespace
}  // namespace dust
