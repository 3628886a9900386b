#include <set>

#include "checkers/replay/replay.hpp"
#include "dsl/write/writers.hpp"
#include "tests/properties/check.hpp"
#include "tests/properties/generators.hpp"
#include "tests/properties/reading.hpp"
#include "tests/properties/referee.hpp"
#include "words/narrator.hpp"

namespace dust {
namespace {

Referee at_the_end_of(const GameCase& played) {
    Referee referee(played.setting);
    for (const Action& action : played.actions) {
        referee.play(action);
    }
    return referee;
}

Scenario with_its_final_state(const GameCase& played) {
    Scenario scenario = judged_scenario(played);
    const Referee end = at_the_end_of(played);
    scenario.expect = snapshot(end.game, end.state);
    return scenario;
}

TEST(Writing, APositionWrittenAsGivenReadsBackTheSame) {
    int written = 0;
    check_property(150, legal_games(15), [&](const GameCase& played) {
        Referee end = at_the_end_of(played);
        Scenario restart = played.setting;
        restart.given = position_of(end.game, end.state);
        if (restart.given) {
            ++written;
            const Scenario read = read_back(to_yaml_file(write_scenario(restart)));
            RC_ASSERT(read.given == restart.given);
            const Referee start(read);
            end.state.outcome = Outcome::None;
            RC_ASSERT(snapshot(start.game, start.state) == snapshot(end.game, end.state));
        }
    });
    EXPECT_GT(written, 80);
}

TEST(Writing, AScenarioWithAnyVerbsReadsBackTheSame) {
    std::set<std::pair<Verb, bool>> verbs;  // and whether it was allowed
    check_property(150, games_with_near_misses(15, 1), [&](const GameCase& played) {
        Scenario scenario = with_its_final_state(played);
        for (Step& step : scenario.steps) {
            verbs.emplace(static_cast<Verb>(step.body->index()), step.illegal.empty());
            step.note = step.illegal.empty() ? "" : "red's: \"no\" # [not], {ever}";
        }
        const std::string text = to_yaml_file(write_scenario(scenario));
        Scenario read = read_back(text);
        RC_ASSERT(to_yaml_file(write_scenario(read)) == text);
        RC_ASSERT(!replay(read).failure);
        // An area's centre is read beside its occupants, and a snapshot lists the centres last.
        RC_ASSERT(std::is_permutation(read.expect.statements.begin(), read.expect.statements.end(),
                                      scenario.expect.statements.begin(), scenario.expect.statements.end()));
        read.expect = scenario.expect;
        RC_ASSERT(read == scenario);
    });
    EXPECT_EQ(verbs.size(), 2 * (kVerbs.size() - 1));  // these rulesets have nothing to `use`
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

TEST(Writing, RenamingPlayersAndAreasChangesNoVerdict) {
    check_property(120, games_with_near_misses(15, 1), [](const GameCase& played) {
        const Scenario scenario = with_its_final_state(played);
        const Trace trace = replay(read_back(renamed_and_reordered(scenario)), {.keep_frames = true});
        RC_ASSERT(!trace.failure);
        for (std::size_t step = 0; step < scenario.steps.size(); ++step) {
            const std::vector<Rule>& before = scenario.steps[step].illegal;
            std::set<Rule> broken;
            for (const Remark& violation : trace.frames[step + 1].violations) {
                broken.insert(violation.rule);
            }
            RC_ASSERT(broken == std::set<Rule>(before.begin(), before.end()));
        }
    });
}

}  // namespace
}  // namespace dust
