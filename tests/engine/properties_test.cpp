#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "checkers/compare/mutants.hpp"
#include "checkers/fuzz/game_case.hpp"
#include "checkers/fuzz/near_miss.hpp"
#include "checkers/fuzz/random_setting.hpp"
#include "checkers/replay/resolve.hpp"
#include "checkers/sample/sampler.hpp"
#include "dsl/write/writers.hpp"
#include "engine/enumerate.hpp"
#include "engine/queries.hpp"
#include "tests/support/scenarios.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

// The standard rules, each of their mutants, and the variants that ship.
const std::vector<SettingGenerator>& setting_generators() {
    static const std::vector<SettingGenerator> generators = [] {
        std::vector<SettingGenerator> all;
        for (const Mutant& mutant : mutants_of(*standard_rules())) {
            all.emplace_back(std::vector{mutant.rules ? mutant.rules : standard_rules()});
        }
        for (const std::string_view name : built_in_rulesets()) {
            all.insert(all.end(), 10, SettingGenerator({DocumentLoader().ruleset_named(std::string(name))}));
        }
        return all;
    }();
    return generators;
}

// A short random game from a random position.
struct RandomGame {
    explicit RandomGame(std::uint64_t seed)
        : random(seed),
          played{setting_generators()[random.below(static_cast<int>(setting_generators().size()))].generate(random),
                 {}},
          game(played.setting.game()),
          state(played.setting.start(game, events)),
          sampler(game, generate_style(random.next()), random) {}

    // Calls `visit` with each action before it is applied.
    template <class Visit>
    void play(int steps, Visit visit) {
        for (std::optional<Action> action; steps-- > 0 && (action = sampler.next(state));) {
            visit(*action);
            apply(game, state, *action, events);
            played.actions.push_back(*action);
        }
    }
    bool allows(const Action& action) {
        validate(game, state, action, verdict);
        return verdict.allowed();
    }

    Random random;
    GameCase played;
    Game game;
    Events events;
    State state;
    Sampler sampler;
    Verdict verdict;
};

void for_random_games(int count, const std::function<void(RandomGame&)>& property) {
    rc::detail::TestParams parameters;
    parameters.seed = 2007;
    parameters.maxSuccess = count;
    const auto result = rc::detail::checkTestable(
        [&] {
            RandomGame game(*rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())));
            property(game);
        },
        rc::detail::TestMetadata{}, parameters);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

TEST(EngineProperty, AllThatIsOfferedIsAccepted) {
    int offered = 0;
    for_random_games(300, [&](RandomGame& g) {
        g.play(12, [&](const Action& sampled) {
            RC_ASSERT(g.allows(sampled));
            Options options;
            legal(g.game, g.state, {}, options);
            for (std::size_t index = 0; index < options.size(); ++index) {
                int left = 8;
                const bool complete = for_each_action(g.game, g.state, options, index, [&](const Action& action) {
                    RC_ASSERT(g.allows(action) != is_forbidden(g.game, g.state, action));
                    ++offered;
                    return --left > 0;
                });
                RC_ASSERT(!complete || left < 8 || options[index].kind == ActionKind::Roll);
            }
        });
    });
    EXPECT_GT(offered, 20'000);
}

TEST(EngineProperty, AllThatIsAcceptedIsOffered) {
    std::set<ActionKind> accepted;
    for_random_games(600, [&](RandomGame& g) {
        g.play(20, [&](const Action& sampled) {
            Options options;
            legal(g.game, g.state, {}, options);
            for (int tries = 0; tries < 6; ++tries) {
                const Action action = near_miss(g.game, g.state, sampled, g.random);
                RC_ASSERT(g.allows(action) == offers(g.game, g.state, options, action));
                if (g.verdict.allowed()) {
                    accepted.insert(kind_of(action));
                }
            }
        });
    });
    EXPECT_EQ(accepted.size(), kActionKindCount);
}

TEST(EngineProperty, ARefusalChangesNothing) {
    int refusals = 0;
    for_random_games(200, [&](RandomGame& g) {
        g.play(20, [&](const Action& sampled) {
            State tried = g.state;
            if (!attempt(g.game, tried, near_miss(g.game, g.state, sampled, g.random), g.verdict, g.events)) {
                ++refusals;
                RC_ASSERT(tried == g.state && g.events.empty());
                RC_ASSERT(!describe(g.game, g.verdict.violations().front()).empty());
            }
        });
    });
    EXPECT_GT(refusals, 1'000);
}

TEST(EngineProperty, APositionWrittenAsGivenReadsBackTheSame) {
    int positions = 0;
    for_random_games(200, [&](RandomGame& g) {
        g.play(g.random.below(30), [](const Action&) {});
        Scenario restart = g.played.setting;
        if ((restart.given = position_of(g.game, g.state))) {
            ++positions;
            const Scenario read = scenario_of(to_yaml_file(write_scenario(restart)));
            RC_ASSERT(read.given == restart.given);
            const Trace trace = replay(read);
            g.state.outcome = Outcome::None;
            RC_ASSERT(snapshot(trace.game, trace.state) == snapshot(g.game, g.state));
        }
    });
    EXPECT_GT(positions, 80);
}

TEST(EngineProperty, WritingThenReadingAScenarioIsTheIdentity) {
    for_random_games(150, [](RandomGame& g) {
        std::vector<Step> steps;
        g.play(15, [&](const Action& sampled) {
            if (const Action action = near_miss(g.game, g.state, sampled, g.random); !g.allows(action)) {
                steps.push_back(step_for(g.state, action));
                steps.back().illegal = {g.verdict.violations().back().rule};
                steps.back().note = describe(g.game, action) + ": \"no\" # [not], {ever}";
            }
            steps.push_back(step_for(g.state, sampled));
        });
        Scenario scenario = g.played.setting;
        scenario.steps = steps;
        scenario.expect = snapshot(g.game, g.state);
        const std::string text = to_yaml_file(write_scenario(scenario));
        Scenario read = scenario_of(text);
        RC_ASSERT(to_yaml_file(write_scenario(read)) == text);
        RC_ASSERT(!replay(read).failure);
        // An area's centre is read beside its occupants, and a snapshot lists the centres last.
        RC_ASSERT(std::is_permutation(read.expect.statements.begin(), read.expect.statements.end(),
                                      scenario.expect.statements.begin(), scenario.expect.statements.end()));
        read.expect = scenario.expect;
        RC_ASSERT(read == scenario);
    });
}

// The areas are declared in the opposite order too, which gives each another index.
std::string renamed_and_reordered(Scenario scenario) {
    Map map = *scenario.map;
    for (Area& area : map.areas) {
        area.name = "Île " + std::string(area.name.rbegin(), area.name.rend());
    }
    scenario.map = std::make_shared<const Map>(map);
    for (std::string& player : scenario.players) {
        player = "将軍 " + std::string(player.rbegin(), player.rend());
    }
    Doc doc = write_scenario(scenario);
    for (const auto& [key, areas] : {std::pair("land", map.land), std::pair("sea", map.sea)}) {
        std::vector<std::string> names = names_of(map, areas);
        std::reverse(names.begin(), names.end());
        doc["map"][key] = Doc::list_of(names);
    }
    return to_yaml_file(doc);
}

TEST(EngineProperty, RenamingPlayersAndAreasChangesNoVerdict) {
    for_random_games(150, [](RandomGame& g) {
        Scenario scenario = g.played.setting;
        std::vector<std::set<Rule>> verdicts;
        const auto broken = [](const std::vector<Remark>& violations) {
            std::set<Rule> rules;
            for (const Remark& violation : violations) {
                rules.insert(violation.rule);
            }
            return rules;
        };
        g.play(15, [&](const Action& sampled) {
            if (const Action action = near_miss(g.game, g.state, sampled, g.random); !g.allows(action)) {
                scenario.steps.push_back(step_for(g.state, action));
                scenario.steps.back().illegal = {g.verdict.violations().front().rule};
                verdicts.push_back(broken(g.verdict.violations()));
            }
            scenario.steps.push_back(step_for(g.state, sampled));
            verdicts.emplace_back();
        });
        scenario.expect = snapshot(g.game, g.state);
        const Trace trace = replay(scenario_of(renamed_and_reordered(scenario)), {.keep_frames = true});
        RC_ASSERT(!trace.failure);
        for (std::size_t step = 0; step < verdicts.size(); ++step) {
            RC_ASSERT(broken(trace.frames[step + 1].violations) == verdicts[step]);
        }
    });
}

}  // namespace
}  // namespace dust
