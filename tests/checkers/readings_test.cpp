#include "checkers/readings/readings.hpp"

#include <gmock/gmock.h>

#include <map>

#include "checkers/random.hpp"
#include "checkers/readings/courses.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "engine/engine.hpp"
#include "tests/support/scenarios.hpp"
#include "tests/support/scratch_folder.hpp"
#include "words/language.hpp"

namespace dust {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

const std::string kTwoAreas = "map: {land: [a, b], links: {a: [b]}}\n";

const std::string kPoorIncome = kTwoAreas + R"(
given: {phase: cards, board: {a: {owner: red, tank: 1}, b: {owner: blue, tank: 1}}}
steps:
  - play: {red: 4/1/2, blue: 1/1/5}
)";

// Red has no VP, so only `attacker` keeps the capital locked to it.
const std::string kEmptyCapital = R"(
map: {land: [a, b, c], capitals: [b], links: {a: [b], b: [c]}}
given:
  phase: movement
  vp: {blue: 20}
  capitals: {blue: b}
  board: {a: {owner: red, tank: 2}, c: {owner: blue, tank: 1}}
steps:
  - move: {from: a, to: b, units: {tank: 1}}
)";

// Only a count that no hit resets brings a ceasefire.
const std::string kLanding = R"(
map: {land: [a, b], sea: [s], links: {s: [a, b]}}
given:
  phase: combat
  board: {a: {owner: red, tank: 3}, s: {owner: red, sub: 1}, b: {owner: blue, tank: 3}}
steps:
  - attack: {from: a, to: b, kind: amphibious, units: {tank: 2}}
  - roll: 0
  - roll: 1
  - roll: 0
  - roll: 0
)";

const std::string kEveryBattle = R"(
map: {land: [a, b, c, d], sea: [s, t], capitals: [a, b], links: {a: [b, s], b: [c, s], s: [t], t: [d]}}
given:
  phase: combat
  vp: {red: 20}
  cards: {red: 5/1/1}
  board:
    a: {owner: red, tank: 2, mech: 2, fighter: 1, bomber: 1}
    b: {owner: blue, tank: 1, mech: 1, centre: true}
    s: {owner: red, sub: 2}
    t: {owner: blue, sub: 2}
    d: {owner: blue, tank: 1}
steps:
  - attack: {from: s, to: t}
  - roll: {attacker: 1, defender: 0}
  - roll: {attacker: 0, defender: 0}
  - retreat: {unit: sub}
  - roll: {attacker: 1, defender: 0}
  - attack: {from: s, to: b}
  - roll: 1
  - attack: {from: a, to: b, units: {mech: 2, fighter: 1, bomber: 1}}
  - {roll: 6, illegal: battle.dice}
  - roll: 0
  - {retreat: {unit: mech, to: c}, by: blue}
  - expect: {outcome: captured}
  - end: turn
  - end: turn
  - play: random
  - end: turn
)";

Readings readings_of(const std::string& yaml) {
    return compare_readings(scenario_of(yaml));
}

struct Course {
    std::string rulings;
    std::vector<Expectation> states;

    bool operator==(const Course&) const = default;
};

// From a game of its own.
Course plain_course(const Scenario& scenario, const Trace& in_force, const Reading& reading) {
    const Game game = setting_of(scenario, std::make_shared<const Ruleset>(read_as(*scenario.rules, reading))).game();
    Events events;
    Verdict verdict;
    State state = scenario.start(game, events);
    Course course{"", {snapshot(game, state)}};
    for (int step = 1; step <= in_force.steps; ++step) {
        const Frame& frame = in_force.frames[step];
        if (!frame.action) {
            continue;
        }
        validate(game, state, *frame.action, verdict);
        course.rulings += verdict.allowed() ? "\nallowed" : "\nrefused";
        for (const Remark& reason : frame.violations) {
            course.rulings += verdict.breaks(reason.rule) ? '1' : '0';
        }
        if (scenario.steps[step - 1].illegal.empty()) {
            if (!verdict.allowed()) {
                break;
            }
            apply(game, state, *frame.action, events);
            course.states.push_back(snapshot(game, state));
        }
    }
    return course;
}

// Every reading of as many guesses, drawn at random, as make a space that can be played one by one.
TEST(Readings, SideBySideAgreesWithPlainEnumeration) {
    Random random(1);
    std::size_t most_courses = 0;
    for (const std::string& yaml : {kPoorIncome, kEmptyCapital, kLanding, kEveryBattle}) {
        const Scenario scenario = scenario_of(yaml);
        const Trace in_force = replay(scenario, {.keep_frames = true});
        ASSERT_FALSE(in_force.failure) << Language()(in_force.failure->message());
        for (int round = 0; round < 6; ++round) {
            std::vector<Guess> guesses = guesses_in(*scenario.rules);
            while (ReadingSpace(guesses).size() > 600) {
                guesses.erase(guesses.begin() + random.below(static_cast<int>(guesses.size())));
            }
            const ReadingSpace space(guesses);
            const std::vector<int> courses = courses_of(Script(scenario), space, 1 + round % 2, {});
            std::map<int, Course> known;
            for (int reading = 0; reading < space.size(); ++reading) {
                const Course plain = plain_course(scenario, in_force, space.reading(reading));
                const auto [first, is_new] = known.try_emplace(courses[reading], plain);
                ASSERT_TRUE(first->second == plain) << "two courses under one number: " << yaml;
                ASSERT_TRUE(!is_new || std::count_if(known.begin(), known.end(),
                                                     [&](const auto& one) { return one.second == plain; }) == 1)
                    << "two numbers for one course: " << yaml;
            }
            most_courses = std::max(most_courses, known.size());
        }
    }
    EXPECT_GT(most_courses, 20U);
}

TEST(Readings, NoShippedStepTellsAReadingFromTheCaseThatStandsForIt) {
    const std::vector<Guess> guesses = guesses_in(*standard_rules());
    const ReadingSpace space(guesses);
    std::vector<ReadingSpace::Cases> by_verb;
    by_verb.reserve(kVerbs.size());
    for (std::size_t verb = 0; verb < kVerbs.size(); ++verb) {
        by_verb.push_back(space.cases_for(static_cast<Verb>(verb), *standard_rules()));
    }
    Random random(2);
    int steps = 0;
    DocumentLoader loader;
    for (const auto& source : loader.workspace().read_all({source_path("scenarios/conformance")})) {
        for (const LoadedDocument& document : loader.load_all(source)) {
            const auto& scenario = std::get<Scenario>(document);
            const Script script(scenario);
            const Trace trace = replay(scenario, {.keep_frames = true});
            TrialGame trial(scenario);
            for (int step = 0; step <= script.last_step(); ++step, ++steps) {
                const std::optional<Action>& action = script.action(step);
                const ReadingSpace::Cases& cases = by_verb[index_of(action ? action->verb() : Verb::End)];
                const State& before = trace.frames[std::max(step - 1, 0)].after;
                for (int tries = 0; tries < 30 && (action || step == 0); ++tries) {
                    const int reading = random.below(space.size());
                    const StepResult whole = script.play(trial.under(space.reading(reading)), step, before);
                    const StepResult part =
                        script.play(trial.under(cases.readings[cases.case_of[reading]]), step, before);
                    ASSERT_TRUE(whole.same_ruling(part) && whole.after == part.after && whole.shots == part.shots)
                        << scenario.name << ", step " << step;
                }
            }
        }
    }
    EXPECT_GT(steps, 500);
}

TEST(Readings, AreEveryCombinationOfOptionsWithOneNumberMoved) {
    const Readings readings = readings_of(kTwoAreas +
                                          "given: {phase: movement, board: {a: {owner: red, tank: 2}}}\nsteps: [{move: "
                                          "{from: a, to: b, units: {tank: 1}}}]");
    EXPECT_EQ(readings.count, 512 * 27 * 16);
    EXPECT_THAT(readings.depends_on, IsEmpty());
}

TEST(Readings, SeeAStateThatNothingExpects) {
    const Readings readings = readings_of(kPoorIncome);
    ASSERT_THAT(readings.depends_on, ElementsAre("production.minimum_includes_card"));
    const Contrast& contrast = readings.differences.at(0).contrasts.at(0);
    EXPECT_EQ(contrast.step, 1);
    EXPECT_EQ(Language()(contrast.without), "red has 6 points to spend");
    EXPECT_EQ(Language()(contrast.with), "red has 8 points to spend");
}

TEST(Readings, SeeTheStartAndTheRivalIncome) {
    const Readings readings = readings_of(R"(
map: {land: [a, b], capitals: [a, b], links: {a: [b]}}
given: {phase: production, capitals: {red: a, blue: b}, board: {a: {owner: red, tank: 1}, b: {owner: red, tank: 1}}}
)");
    ASSERT_THAT(readings.depends_on, ElementsAre("production.captured_capital"));
    EXPECT_EQ(readings.differences.at(0).change.value, "6");
    EXPECT_EQ(readings.differences.at(0).contrasts.at(0).step, 0);
}

TEST(Readings, ThatOnlyMatterTogetherAreToldOnce) {
    const Readings readings = readings_of(kEmptyCapital);
    EXPECT_THAT(readings.depends_on, ElementsAre("movement.locked_capitals", "combat.capital_lock_opens_for"));
    ASSERT_EQ(readings.differences.size(), 1U);
    EXPECT_EQ(readings.differences[0].only_with.size(), 1U);
    EXPECT_FALSE(readings.differences[0].failure.empty());
}

TEST(Readings, AreFollowedPastTheirFirstDifference) {
    const Difference last = readings_of(kLanding).differences.back();
    EXPECT_EQ(last.change.key, "ceasefire.amphibious");
    ASSERT_EQ(last.only_with.size(), 1U);
    EXPECT_EQ(last.only_with[0].value, "total");
    EXPECT_EQ(last.contrasts.at(0).step, 5);
}

TEST(Readings, TellWhatADifferentCountComesTo) {
    const Difference total = readings_of(kLanding).differences.at(1);
    ASSERT_EQ(total.change.value, "total");
    ASSERT_EQ(total.contrasts.size(), 2U);
    EXPECT_EQ(Language()(total.contrasts[1].without), "the battle goes on");
    EXPECT_EQ(Language()(total.contrasts[1].with), "the battle ends in a ceasefire");
}

TEST(Readings, NameTheDeckForARefusedCard) {
    EXPECT_THAT(
        readings_of(kTwoAreas + "given: {phase: cards}\nsteps: [{play: {red: 7/7/7}, illegal: cards.draw}]").depends_on,
        ElementsAre("cards.deck"));
}

TEST(Readings, IgnoreWhatNobodyCanSeeAndOneMoreReasonToRefuse) {
    // `either_side` books the miss elsewhere, and a garrison would refuse the first attack too.
    EXPECT_THAT(readings_of(R"(
map: {land: [a, b, c], links: {a: [b], b: [c]}}
given: {phase: combat, board: {a: {owner: red, tank: 2}, b: {owner: blue, tank: 1}, c: {owner: blue, tank: 1}}}
steps:
  - {attack: {from: a, to: c}, illegal: attack.adjacent}
  - attack: {from: a, to: b, units: {tank: 1}}
  - roll: 0
  - roll: 1
)")
                    .depends_on,
                IsEmpty());
}

TEST(Readings, LeaveAloneWhatTheRulesetSets) {
    const Readings readings =
        readings_of(kPoorIncome + "rules: {production: {minimum_includes_card: true}, units: {Mech: {initiative: 1}}}");
    EXPECT_THAT(readings.depends_on, IsEmpty());
    EXPECT_EQ(readings.count, 256 * 27 * 14);
}

TEST(Readings, GoPastAFailedExpectationAndUpToARefusal) {
    const Readings readings = readings_of(kTwoAreas + R"(
given: {phase: production, cards: {red: 4/1/2}, board: {a: {owner: red, tank: 1, centre: true}}}
steps:
  - expect: {round: 9}
  - produce: {at: a, units: {tank: 4}}
  - end: production
  - move: {from: a, to: b}
)");
    EXPECT_EQ(readings.last_step, 2);
    EXPECT_THAT(readings.depends_on, Not(Contains("movement.garrison")));
}

TEST(Readings, TakeAHouseRuleWithNoValueForAnAnswer) {
    const Readings readings = readings_of(kTwoAreas + R"(
rules: {forbid: [{id: house.odd, text: Odd., action: end, when: '1 // (points - 8) > 5'}]}
given: {phase: production, cards: {red: 4/1/2}, board: {a: {owner: red, tank: 1}}}
steps: [{end: production}]
)");
    EXPECT_THAT(Language()(readings.differences.at(0).failure), testing::HasSubstr("zero"));
}

}  // namespace

}  // namespace dust
