#include <gtest/gtest.h>

#include "checkers/replay/choices.hpp"
#include "dsl/write/writers.hpp"
#include "tests/support/long_front.hpp"
#include "tests/support/scenarios.hpp"
#include "words/language.hpp"

namespace dust {
namespace {

std::vector<std::string> choices_under(const std::string& verb, const std::string& when) {
    std::string text =
        long_front(7, 3, verb == "move" ? "movement" : "combat",
                   "define: {'ends_in(area)': 'action.to == area'}, " + forbid_rule(verb, when), "tank: 2, bomber: 1");
    const std::string plain = "a1: {owner: red, tank: 2, bomber: 1}";
    text.replace(text.find(plain), plain.size(), "a1: {owner: red, tank: 1, bomber: 3}");
    const Trace trace = replay(scenario_of(text));
    const Choices choices = choices_in(trace.game, trace.state);
    std::vector<std::string> lines{std::to_string(choices.closed_by.size()), std::to_string(choices.undecided.size())};
    for (const Choice& choice : choices.open) {
        lines.push_back(to_yaml(write_step(trace.game, choice.example)) +
                        Language()(summary_of(trace.game, trace.state, choice)));
    }
    return lines;
}

TEST(LegalChoices, AreTheSameWhenARuleIsAskedAboutEachPairOfAreas) {
    const std::vector<std::pair<std::string, std::string>> rules{
        {"move", "action.count > 1"},
        {"move", "action.units.bomber > 0"},
        {"move", "action.count < 7"},  // only with the bombers of nearly every area
        {"move", "action.count < 7 or action.to ~= \"a0\""},
        {"move", "action.count < 5 or action.from ~= \"a4\""},
        {"move", "action.count < 2 or not ends_in(\"a0\")"},
        {"move", "action.sent.a2.bomber == 0"},
        {"move", "action[round > 0 and \"to\" or \"from\"] == \"a2\""},
        {"attack", "action.from == \"a2\" and action.count > 1"}};
    for (const auto& [verb, when] : rules) {
        const std::vector<std::string> choices = choices_under(verb, when);
        EXPECT_EQ(choices, choices_under(verb, "action.from == action.to or " + when)) << when;
        EXPECT_NE(choices, choices_under(verb, "round == 0")) << when;
    }
}

}  // namespace
}  // namespace dust
