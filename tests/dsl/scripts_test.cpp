#include <fmt/format.h>
#include <gmock/gmock.h>

#include "dsl/lua/lint.hpp"
#include "dsl/lua/reads.hpp"
#include "engine/engine.hpp"
#include "tests/dsl/reading.hpp"

namespace dust {
namespace {

using testing::HasSubstr;

// The rule is on line 9, and red ends production.
std::string with_house_rule(const std::string& rule, const std::string& that = "true") {
    return kSmallScenario +
           "rules:\n"
           "  counters: {x: {}, fame: {per: player, start: 2}, moved: {per: [area, unit]}}\n"
           "  define: {most: 3, 'twice(n)': 2 * n, 'apply(f)': f(1), 'spare()': points}\n"
           "  cards: {abilities: {rout: [3/3/0]}}\n"
           "  # one rule\n  " +
           rule +
           "\ngiven: {phase: production, hands: {red: [3/3/0]}, board: {rome: {owner: red, tank: 3}}}\n"
           "steps: [end: production]\n"
           "expect: {that: '" +
           that + "'}\n";
}

std::string trigger_doing(const std::string& script, const std::string& at = "movement") {
    return fmt::format("triggers: [{{id: house.x, at: {}, do: '{}'}}]", at, script);
}

// "true", "false", or the error.
std::string after_script(const std::string& script, const std::string& that = "true") {
    try {
        const Scenario scenario = scenario_of(with_house_rule(trigger_doing(script), that));
        const Game game = scenario.game();
        Events events;
        State state = scenario.start(game, events);
        apply(game, state, {0, End{Ending::Production}}, events);
        return game.holds(scenario.expect.that.at(0), {&state, 0}) ? "true" : "false";
    } catch (const InputError& error) {
        const Diagnostic& first = error.diagnostics().at(0);
        return fmt::format("{}: {}", first.location.range.line, Language()(first.message));
    }
}

std::string slips_in(const std::string& yaml) {
    const Scenario scenario = scenario_of(yaml);
    const Game game = scenario.game();
    std::string text;
    for (const SitedExpression& one : sited_expressions(game.rules())) {
        for (const Lint& slip : lint(*one.expression, one.site, game.rules(), &game)) {
            text += Language()(slip.message) + '\n';
        }
    }
    return text;
}

TEST(Scripts, RoundAndBoundTheirNumbers) {
    for (const auto& [script, that] : std::vector<std::pair<std::string, std::string>>{
             {"counter.x = -1.5", "counter.x == -2"},
             {"counter.x = math.huge", "counter.x == 10000"},
             {"counter.x = math.mininteger", "counter.x == -10000"},
             {R"(counter.x = remove("rome", "tank", -1))", R"(counter.x == 0 and units("rome") == 3)"},
             {R"(counter.x = shift("rome", "alps", "tank", 2.9))", R"(counter.x == 2 and units("alps") == 2)"},
             {"add_moves(-0.5)", "moves_left == 2"},
             {"counter.moved.rome.TANK = twice(most)", R"(counter.moved["rome"].tank == 6)"},
             {"counter.x = discard(player, card(player)) and 1 or 0", R"(counter.x == 1 and #hand("red") == 0)"},
             {"if action == nil and lost == nil then counter.x = 1 end", "counter.x == 1"}}) {
        EXPECT_EQ(after_script(script, that), "true") << script;
    }
}

TEST(Scripts, ReadersTakeNobody) {
    for (
        const char* that :
        {R"(counter.fame["none"] == 2 and army("none") == 0 and held("none", "land") == 0)",
         R"(supremacies("none") == 0 and vp("none") == 0 and seat("none") == 0 and home("none") == "none")",
         R"(card("none") == card("neutral") and card("none").ability == "none" and #hand("none") == 0)",
         R"(not is_out("none") and not is_locked("rome", "none"))",
         R"(hand("red")[1] == card("red") and card("red").ability == "rout")",
         R"(distance("alps", "tunis") == 3 and joined("rome", "tunis", is_sea) and not joined("rome", "alps", is_sea))",
         R"(sum(unit_types, function(u) return units("rome", u) * unit_info(u).dice end) == 3)"}) {
        EXPECT_EQ(after_script("counter.x = 1", that), "true") << that;
    }
}

TEST(Scripts, AMistakeIsBadInputAtTheDo) {
    for (const auto& [script, words] :
         std::vector<std::pair<std::string, std::string>>{{"counter.x = 0 / 0", "NaN"},
                                                          {R"(remove("rome", nil, 1))", "no unit"},
                                                          {R"(join(player, "tank"))", "'join'"},
                                                          {R"(counter.fame["none"] = 1)", "'fame'"},
                                                          {R"(discard(player, "rome"))", "needs a card"},
                                                          {"apply(add_moves)", "'add_moves' would change"},
                                                          {"apply(function(n) counter.x = n end)", "would change"},
                                                          {"counter.fmae = 1", "did you mean 'fame'"},
                                                          {"add_pv(player, 1)", "did you mean 'add_vp'"},
                                                          {"counter.fame = 1", "counter.fame[player]"},
                                                          {"x = 1", "counter.x"},
                                                          {"most = 1", "cannot be assigned"},
                                                          {"counter.x += 1", "no +="},
                                                          {"card(player).combat = 9", "change"},
                                                          {"while true do counter.x = 1 - counter.x end", "million"}}) {
        EXPECT_THAT(after_script(script), testing::AllOf(testing::StartsWith("9: "), HasSubstr(words))) << script;
    }
    EXPECT_THAT(after_script("counter.x = 1", "(function(c) c.x = 2 return true end)(counter)"),
                HasSubstr("would change"));
}

TEST(Scripts, SlipsAreFoundWithoutPlaying) {
    const auto use = [](const std::string& more) {
        return "actions: [{id: house.x, name: dig, during: combat, takes: {at: area}, " + more + "}]";
    };
    for (const auto& [rule, words] : std::vector<std::pair<std::string, std::string>>{
             {trigger_doing("counter.x = counter.fame[home(player)] + counter.fame.rome"), "'rome' cannot stand here"},
             {trigger_doing("if counter.x then add_moves(1) end"), "always counts as true"},
             {trigger_doing("if counter.fame > 1 then add_moves(1) end"), "counter.fame[player]"},
             {trigger_doing(R"(place(player, "rome", "tank"))"), "'player' cannot stand here"},
             {trigger_doing("counter.x = has_centre(home(player))"), "a number is needed"},
             {trigger_doing("counter.x = twice()"), "takes 1 argument"},
             {trigger_doing("if twice(1) then add_moves(1) end"), "always counts as true"},
             {trigger_doing("counter.x = spare()"), "'points' is always 0"},
             {trigger_doing("counter.x = lost.tank", "roll"), "'lost' is always nil"},
             {trigger_doing("counter.x = action.count", "capture"), "'action' is always nil"},
             {trigger_doing("add_vp(player, 1)", "round"), R"('player' is always "none")"},
             {trigger_doing("add_points(1)", "scoring"), "its own phase"},
             {trigger_doing("call_off()", "battle_end"), "needs an open battle"},
             {trigger_doing("vp(player)"), "only reads"},
             {use("do: add_centre(action.to)"), "only 'verb', 'name' and 'at'"},
             {use("do: add_centre(action.ta)"), "unknown field 'ta'"},
             {use("due: has_centre(action.at), do: add_centre(action.at)"), "'action' is always nil"},
             {"permit: [{id: house.x, rule: attack.limit, when: battle ~= nil}]", "'battle' is always nil"}}) {
        EXPECT_THAT(slips_in(with_house_rule(rule)), HasSubstr(words)) << rule;
    }
    for (const std::string& rule :
         {trigger_doing("counter.x = spare()", "[production, movement]"),
          trigger_doing(R"(if action.verb == "attack" and battle.misses == 0 then join(player, "tank") end)",
                        "[move, attack]"),
          trigger_doing(R"(if outcome == "captured" and player ~= turn then counter.x = battle.attackers.tank end)",
                        "battle_end"),
          use("do: 'strike(home(player), action.at, attacks_left)'")}) {
        EXPECT_EQ(slips_in(with_house_rule(rule)), "") << rule;
    }
}

TEST(Scripts, AFilesOwnNameWinsOverALaterKeyword) {
    const auto forbidding = [](const std::string& when) {
        return "map: {land: [Bombard, alps], links: {alps: [Bombard]}}\ngiven: {phase: combat}\n"
               "rules: {forbid: [{id: house.x, action: roll, when: '" +
               when +
               "'}]}\n"
               "expect: {that: 'areas[1] == \"bombard\"'}\n";
    };
    const Scenario scenario = scenario_of(forbidding("false"));
    const Game game = scenario.game();
    const State state(game);
    EXPECT_TRUE(game.holds(scenario.expect.that.at(0), {&state}));
    EXPECT_EQ(slips_in(forbidding(R"(battle.to == "bombard")")), "");
    EXPECT_THAT(slips_in(forbidding(R"(battle.kind == "bombard")")), HasSubstr("this game's 'Bombard'"));
}

TEST(Scripts, ReadsFollowDefinitionsAndStatements) {
    const SharedRules rules = rules_of(
        "{counters: {x: {}}, define: {n: 1, 'inner()': battle.misses, 'outer()': inner() + outer()}, triggers: ["
        "{id: house.a, at: roll, when: 'battle.attackers.tank > n', do: 'if battle then counter.x = outer() end'},"
        "{id: house.b, at: move, when: 'action.sent.rome.tank > 0', do: 'local f = add_moves f(n)'}]}");
    EXPECT_FALSE(reads_of(*rules, rules->house[0].expression).misses);
    const Reads script = reads_of(*rules, rules->house[0].script);
    EXPECT_TRUE(script.misses && !script.details);
    const Reads sent = reads_of(*rules, rules->house[1].expression);
    EXPECT_TRUE(sent.details && sent.origins && sent.unit_types[0]);
    EXPECT_THAT(effects_of(rules->house[0].script), testing::ElementsAre("counter"));
    EXPECT_THAT(effects_of(rules->house[1].script), testing::ElementsAre("add_moves"));
}

}  // namespace
}  // namespace dust
