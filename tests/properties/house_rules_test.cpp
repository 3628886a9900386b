#include <gtest/gtest.h>

#include <set>

#include "checkers/explore/packer.hpp"
#include "checkers/fuzz/action_checker.hpp"
#include "checkers/fuzz/near_miss.hpp"
#include "checkers/fuzz/random_setting.hpp"
#include "checkers/fuzz/style.hpp"
#include "checkers/replay/choices.hpp"
#include "checkers/replay/replay.hpp"
#include "checkers/sample/sampler.hpp"
#include "dsl/write/writers.hpp"
#include "engine/enumerate.hpp"
#include "engine/house_values.hpp"
#include "tests/properties/reading.hpp"
#include "tests/properties/referee.hpp"
#include "tests/properties/scripted_rules.hpp"

namespace dust {
namespace {

constexpr int kScriptedGames = 120;
constexpr int kScriptedSteps = 50;

// Calls `visit` before each step of each game, with the action that is about to be played.
template <class Visit>
void for_each_scripted_step(int games, const Visit& visit) {
    for (int index = 0; index < games && !testing::Test::HasFailure(); ++index) {
        Random random = Random::for_index(2007, index);
        const SharedRules rules = read_back("scenario: rules\nmap: world\nrules:\n" + scripted_rules(random)).rules;
        GameCase played{SettingGenerator({rules}).generate(random), {}};
        Referee referee(played.setting);
        Sampler sampler(referee.game, generate_style(random.next()), random);
        for (std::optional<Action> action;
             played.actions.size() < kScriptedSteps && (action = sampler.next(referee.state));) {
            visit(played, referee, *action, random);
            EXPECT_TRUE(referee.play(played.actions.emplace_back(*action)));
            if (testing::Test::HasFailure()) {
                FAIL() << to_yaml_file(write_scenario(judged_scenario(played)));
            }
        }
    }
}

std::string told(const Referee& referee, const Action& action) {
    return to_yaml(write_step(referee.game, step_for(referee.game, referee.state, action)));
}

TEST(HouseRules, LegalOffersJustWhatValidateAccepts) {
    constexpr int kMostTried = 6;
    std::set<std::string> seen;
    for_each_scripted_step(kScriptedGames, [&](const GameCase&, Referee& referee, const Action& next, Random& random) {
        const Game& game = referee.game;
        const State& state = referee.state;
        Options options;
        legal(game, state, {}, options);
        for (std::size_t index = 0; index < options.size(); ++index) {
            int tried = 0;
            for_each_action(game, state, options, index, [&](const Action& action) {
                EXPECT_NE(referee.allows(action), is_forbidden(game, state, action)) << told(referee, action);
                return ++tried < kMostTried;
            });
        }
        for (int tried = 0; tried < kMostTried; ++tried) {
            const Action action = tried == 0 ? next : near_miss(game, state, next, random);
            EXPECT_EQ(referee.allows(action), offers(game, state, options, action)) << told(referee, action);
            for (const Remark& violation : referee.verdict.violations()) {
                seen.emplace(violation.id());
            }
        }
        State after = state;
        apply(game, after, next, referee.events);
        for (const Remark& event : referee.events) {
            seen.emplace(event.id());
        }
    });
    for (const char* id : {"turn.something-is-due", "turn.not-its-time", "turn.not-its-actor", "use.not-in-hand",
                           "use.out-of-range",      "use.spent",         "use.not-due",        "use.condition",
                           "effect.placed",         "effect.removed",    "effect.shifted",     "effect.centre",
                           "effect.discarded",      "effect.drawn",      "effect.vp",          "effect.allowance",
                           "effect.counter",        "effect.strike",     "effect.called-off",  "effect.eliminated",
                           "effect.wins",           "effect.used",       "effect.waived"}) {
        EXPECT_TRUE(seen.contains(id)) << id;
    }
}

TEST(HouseRules, NoStepBreaksAnInvariant) {
    for_each_scripted_step(kScriptedGames, [](const GameCase&, Referee& referee, const Action& next, Random&) {
        const std::optional<Breach> breach = ActionChecker(referee.game, referee.state).probe(referee.state, next);
        EXPECT_FALSE(breach) << breach->id << ": " << Language()(breach->particulars);
    });
}

TEST(HouseRules, EachStepThatLegalShowsIsAllowed) {
    int permitted = 0;
    for_each_scripted_step(kScriptedGames / 4, [&](const GameCase&, Referee& referee, const Action&, Random& random) {
        if (referee.game.area_count() > 8 || !random.one_in(4)) {
            return;
        }
        for (const Choice& choice : choices_in(referee.game, referee.state).open) {
            const Action action = resolve(referee.game, referee.state, choice.example, random);
            EXPECT_TRUE(referee.allows(action)) << told(referee, action);
            permitted += choice.permitted_by.empty() ? 0 : 1;
        }
    });
    EXPECT_GT(permitted, 10);
}

TEST(HouseRules, AStateSurvivesPackingAndWriting) {
    int restarts = 0;
    for_each_scripted_step(
        kScriptedGames / 2, [&](const GameCase& played, Referee& referee, const Action&, Random& random) {
            const Packer packer(referee.game, Referee(played.setting).state);
            std::vector<char> buffer(packer.most_bytes_after(referee.state));
            State unpacked(referee.game);
            packer.unpack({buffer.data(), packer.pack(referee.state, false, buffer.data())}, unpacked);
            EXPECT_TRUE(unpacked == referee.state);

            Scenario restart = played.setting;
            restart.given = position_of(referee.game, referee.state);
            if (restart.given && random.one_in(16)) {
                ++restarts;
                State expected = referee.state;
                expected.outcome = Outcome::None;
                restart.expect = snapshot(referee.game, expected);
                const Scenario read = read_back(to_yaml_file(write_scenario(restart)));
                EXPECT_TRUE(read.given == restart.given);
                EXPECT_FALSE(replay(read).failure);
            }
        });
    EXPECT_GT(restarts, 30);
}

}  // namespace
}  // namespace dust
