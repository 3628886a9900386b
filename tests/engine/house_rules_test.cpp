#include <gtest/gtest.h>

#include "engine/catalogue.hpp"
#include "engine/enumerate.hpp"
#include "tests/support/scenarios.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {

constexpr const char* kFrontier = R"(
map: {land: [a, b, c], sea: [s], links: {a: [b, c, s]}, groups: {hills: [b]}}
given:
  phase: combat
  board: {a: {owner: red, tank: 2, bomber: 1}, b: {owner: blue, tank: 1, mech: 1}}
)";

std::string failure_of(const std::string& yaml) {
    const Trace trace = replay(scenario_of(yaml));
    return trace.failure ? Language()(trace.failure->message()) : "";
}

std::string error_of_expression(const std::string& code) {
    try {
        replay(scenario_of(std::string(kFrontier) + "expect:\n  that: >-\n    " + code));
    } catch (const InputError& error) {
        return error.first().location.file + ':' + std::to_string(error.first().location.range.line) + ": " +
               error.what();
    }
    return "";
}

TEST(HouseRules, EveryRuleHasASentenceUnderEveryBuiltInRuleset) {
    for (const std::string_view name : built_in_rulesets()) {
        const SharedRules rules = DocumentLoader().ruleset_named(std::string(name));
        for (int rule = 0; rule < rules->rule_count(); ++rule) {
            const std::string text = Language()(sentence(static_cast<Rule>(rule), *rules));
            EXPECT_TRUE(text.ends_with('.') && text.find_first_of("{}|") == std::string::npos) << text;
        }
    }
}

TEST(HouseRules, ARollAndARetreatAreSeenWithTheirDefaultsFilledIn) {
    EXPECT_EQ(failure_of(std::string(kFrontier) + R"(
rules:
  forbid:
    - {id: house.spare-bombers, action: roll, when: action.kill.bomber > 0 and action.hits == 1}
    - {id: house.stand, action: retreat, when: 'action.to == "a" and action.unit == "tank" and action.area == nil'}
steps:
  - attack: {from: a, to: b}
  - {roll: 1, illegal: house.spare-bombers}
  - {retreat: {unit: tank}, by: red, illegal: house.stand}
  - {retreat: {unit: bomber}, by: red}
  - roll: 1
)"),
              "");
}

TEST(HouseRules, APlayerWhoseEveryClaimIsForbiddenIsSkipped) {
    EXPECT_EQ(failure_of(R"(
rules: {forbid: [{id: house.late, action: claim, when: 'player == "red" and phase == "claim_capital"'}]}
map: {land: [a, b, c], capitals: [a, b]}
given: {phase: claim_capital}
steps:
  - expect: {turn: blue}
  - {claim: a, expect: {phase: claim_land, turn: red}}
)"),
              "");
}

TEST(HouseRules, ChanceAvoidsWhatIsForbidden) {
    for (int seed = 0; seed < 10; ++seed) {
        EXPECT_EQ(failure_of("seed: " + std::to_string(seed) + R"(
rules: {forbid: [{id: house.modest, action: play, when: action.card.stars > 0}]}
map: {land: [a]}
given: {phase: cards, hands: {red: [1/1/5*, 1/1/5**, 3/2/2]}}
steps: [{play: {red: random}, expect: {cards: {red: 3/2/2}}}]
)"),
                  "");
    }
}

TEST(HouseRules, ChanceFindsAnAllowedCardForEachOfSixPlayers) {
    EXPECT_EQ(failure_of(R"(
players: [a, b, c, d, e, f]
rules: {forbid: [{id: house.modest, action: play, when: action.card.stars > 0 or action.card.combat > 2}]}
given: {phase: cards}
steps: [{play: random, expect: {phase: production}}]
)"),
              "");
}

TEST(HouseRules, ForbiddingTheDealBreaksProgress) {
    EXPECT_NE(failure_of("rules: {forbid: [{id: house.x, action: deal, when: 'true'}]}").find("inv.progress"),
              std::string::npos);
}

TEST(HouseRules, ForbiddingEverythingBreaksProgress) {
    const Trace trace = replay(scenario_of(
        std::string(kFrontier) + "rules: {forbid: [{id: house.still, action: [end, attack], when: 'true'}]}"));
    ASSERT_TRUE(trace.failure);
    EXPECT_EQ(trace.failure->rules(), std::vector<std::string>{"inv.progress"});
}

TEST(HouseRules, EnumerationGivesEachStrategicMoveOnce) {
    const Trace trace = replay(scenario_of(R"(
map: {land: [a, b, c]}
given: {phase: movement, board: {a: {owner: red, bomber: 2}, b: {owner: red, bomber: 1}}}
)"));
    Options options;
    legal(trace.game, trace.state, {ActionKind::StrategicMove}, options);
    int moves = 0;
    for_each_action(trace.game, trace.state, options, [&](const Action&) { return ++moves > 0; });
    EXPECT_EQ(moves, 2 + 1 + (3 * 2 - 1));  // to b, to a, and to c from either or both
}

TEST(Sandbox, EndsWhatWouldNotEndAndNamesItsPlace) {
    for (const auto& [code, complaint] : std::vector<std::pair<std::string, std::string>>{
             {"(function() while true do end end)()", "instructions"},
             {"(function() local function f() return f() end return f() end)()", "instructions"},
             {"(function() local function f() return 1 + f() end return f() end)()", "stack overflow|memory"},
             {"(function() local t = {} for i = 1, 1e9 do t[i] = {i} end end)()", "memory"},
             {"(function() local s = phase while true do s = s .. s end end)()", "memory"},
             {"(function() while true do count(areas, is_vk) end end)()", "instructions"},
         }) {
        const std::string error = error_of_expression(code);
        const std::size_t bar = complaint.find('|');
        EXPECT_TRUE(error.starts_with("test.yaml:7:")) << error;
        EXPECT_TRUE(error.find(complaint.substr(0, bar)) != std::string::npos ||
                    error.find(complaint.substr(bar + 1)) != std::string::npos)
            << error;
    }
}

TEST(Sandbox, CountsTheWorkOfItsOwnFunctions) {
    // Lua itself runs under a million instructions here.
    const Scenario scenario =
        scenario_of("expect: {that: '(function() for i = 1, 100000 do count(areas, is_vk) end return true end)()'}");
    EXPECT_THROW(replay(scenario), InputError);
}

TEST(Sandbox, OffersNoWayOutAndKeepsNoState) {
    for (const char* code :
         {"io ~= nil", "os.time() > 0", "load ~= nil", "pcall(is_vk)", "require ~= nil", "_G ~= nil", "_ENV ~= nil",
          "math.random() > 0", "phase:len() > 0", "setmetatable ~= nil", "(function() seen = 1 return true end)()",
          "(function() math.pi = 3 return true end)()", "(function() areas[1] = 1 return true end)()",
          "(function() local m = math m.max = nil return true end)()"}) {
        EXPECT_NE(error_of_expression(code).find("in the expression"), std::string::npos) << code;
    }
}

TEST(Sandbox, RefusesWhatWouldBeQuietlyNil) {
    for (const char* code : {"action == nil", "unit == nil", "card(player).combt == nil", "owner(\"hills\") == nil",
                             "army(player, \"a\") == 0", "battle.kind == nil", "players.red == nil"}) {
        EXPECT_NE(error_of_expression(code).find("in the expression"), std::string::npos) << code;
    }
}

TEST(Sandbox, AnAdjustmentMustBeAFiniteNumber) {
    for (const std::string add : {"1 / 0", "0 / 0", "round > 1", "1e300", "nil"}) {
        const std::string rules = "rules: {adjust: [{id: house.x, value: attacks, add: '" + add + "'}]}";
        EXPECT_THROW(replay(scenario_of(kFrontier + rules)), InputError) << add;
    }
}

}  // namespace
}  // namespace dust
