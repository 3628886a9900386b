#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/requests/explore.hpp"
#include "app/requests/fuzz.hpp"
#include "app/requests/run.hpp"
#include "checkers/odds/odds.hpp"
#include "dsl/workspace/loader.hpp"
#include "dsl/workspace/memory_files.hpp"
#include "tests/support/scenarios.hpp"

namespace dust {
namespace {

const std::string kStrait =
    "scenario: strait\nmap: {land: [port, hill], sea: [med, gulf], links: {med: [gulf, port], port: [hill]}, groups: "
    "{coast: [port]}}\n"
    "given: {phase: combat, board: {med: {owner: red, sub: 1}, gulf: {owner: blue, sub: 1}}}\n";

Context at_the_strait(const std::string& more = "", const std::string& rules = "") {
    return {std::make_shared<MemoryFiles>(
        std::map<std::string, std::string>{{"s.yaml", kStrait + more}, {"r.yaml", "ruleset: r\n" + rules}})};
}

// Each as "line:column: message".
std::string in_english(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& one : diagnostics) {
        text += fmt::format("{}:{}: {}\n", one.location.range.line, one.location.range.column, Language()(one.message));
    }
    return text;
}

std::string warnings_of_run(const std::string& more, const std::string& rules = "") {
    const auto answer = ask(RunRequest{{{"s.yaml"}}}, at_the_strait(more, rules));
    EXPECT_EQ(answer.conclusion, Conclusion::Held) << more << rules;
    return in_english(answer.warnings);
}

// `site` is such as "action: move" or "value: income". A battle's rules and a move's are never evaluated here.
std::string warnings_of_rule(const std::string& site, const std::string& code) {
    const bool forbid = site.starts_with("action");
    return warnings_of_run("rules: r.yaml\nexpect: {phase: combat}\n",
                           fmt::format("{}:\n- {{id: house.x, {},\n  {}: '{}'}}\n", forbid ? "forbid" : "adjust", site,
                                       forbid ? "when" : "add", code));
}

Answer<ExploreReport> proof_of(const std::string& claim) {
    return ask(ExploreRequest{.moment = {"s.yaml"}, .scope = {Until::Battle}, .holds = claim}, at_the_strait());
}

TEST(Claims, ThatCannotMeanWhatTheySayAreRefusedWithACure) {
    const std::map<std::string, std::string> cases{
        {R"(battle == nil or battle.kind ~= "sea")",
         R"(1:18: `battle.kind` is never `"sea"`: here it is "land", "amphibious", "naval")"},
        {R"("move" ~= phase)", R"("movement")"},
        {R"(winners ~= "red")", "#winners"},
        {"winners ~= players", "whatever they hold"},
        {"vp ~= 0", "vp(...)"},
        {"battle == nil or vp < 3", "vp(...)"},
        {R"(outcome ~= "combat")", R"("captured")"},
        {R"(owner("port") ~= nil)", R"(it is "none")"},
        {R"(owner("port") ~= "hill")", "a player"},
        {R"(battle == nil or battle.to ~= "red")", "owner(battle.to)"},
        {R"(battle == nil or battle.to ~= battle.attacker)", "owner(battle.to)"},
        {R"(all(areas, function(a) return a ~= "coast" end))", R"(in_group(a, "coast"))"},
        {R"((function() for _, p in ipairs(players) do local q = p; return q ~= 1 end end)())", "is a player"},
        {R"(round < 9 or battle.knd ~= "land")", "1:14: unknown field 'knd'; did you mean 'kind'?"},
        {"round < 9 or battle.attackers.tnak < 3", "did you mean 'tank'?"},
        {"round < 9 or card(player).star < 3", "did you mean 'stars'?"},
        {"round < 9 or winners.red", "list"},
        {"not round == 2", "brackets"},
        {R"(not units("port"))", "even 0"},
        {R"((phase == "cards" or "combat") and true)", "each side"},
        {R"(round == 2 -- it's the default and vp("red") == 99)", "1:12: '--'"}};
    for (const auto& [claim, cure] : cases) {
        EXPECT_THAT(in_english(proof_of(claim).errors), testing::HasSubstr(cure)) << claim;
        EXPECT_EQ(ask(ExploreRequest{.moment = {"s.yaml"}, .find = claim}, at_the_strait()).conclusion,
                  Conclusion::BadInput)
            << claim;
        EXPECT_EQ(ask(FuzzRequest{.moment = {"s.yaml"}, .games = 1, .holds = {claim}}, at_the_strait()).conclusion,
                  Conclusion::BadInput)
            << claim;
    }
}

TEST(Claims, ThatCouldBeFalseAreProvedInSilence) {
    for (const char* claim :
         {"vp(player) >= 0", "true", R"(battle == nil or battle.kind == "NAVAL")",
          R"(winners[1] == nil and home(player) == "none")", "round >= 2 -- not setup or round one",
          R"((function(phase) return phase ~= "move" end)(1))",
          R"((function() local x = 1; x = "red"; return x == "red" end)())", R"((round > 1 and "red" or 1) == "red")",
          R"(card("red") == card("blue") and card("red") ~= card("neutral"))"}) {
        const auto answer = proof_of(claim);
        EXPECT_EQ(answer.conclusion, Conclusion::Held) << claim;
        EXPECT_EQ(in_english(answer.errors) + in_english(answer.warnings), "") << claim;
    }
}

TEST(Claims, SayWhenTheirPremiseNeverArose) {
    const std::string idle = R"(battle == nil or battle.kind ~= "land" or battle.misses > 9)";
    const auto names_it = testing::HasSubstr(R"(`battle ~= nil and battle.kind == "land"`)");
    EXPECT_EQ(proof_of(idle).conclusion, Conclusion::Held);
    EXPECT_THAT(in_english(proof_of(idle).warnings), names_it);
    const auto fuzzed = [](const std::string& claim) {
        return in_english(
            ask(FuzzRequest{.moment = {"s.yaml"}, .games = 20, .max_rounds = 1, .holds = {claim}}, at_the_strait())
                .warnings);
    };
    EXPECT_THAT(fuzzed(idle), names_it);
    EXPECT_THAT(fuzzed("battle == nil or battle.misses < 9"), testing::Not(testing::HasSubstr("premise")));
    EXPECT_EQ(in_english(proof_of("(round ~= 9 or false) and battle == nil").warnings), "");  // it is refuted
}

TEST(SavedRules, AreWarnedOfWhatIsFixedWhereTheyStand) {
    for (const auto& [site, code, words] : std::vector<std::array<std::string, 3>>{
             {"value: income", "1 + points", "4:13: 'points' is always 0"},
             {"value: moves", "moves_left", "card(player).movement"},
             {"value: dice", "moves_left", "always 0"},
             {"value: dice", R"(outcome == "captured" and 1 or 0)", "no outcome yet"},
             {"value: reinforcement", "round", "setup"},
             {"value: score", "#winners", "nobody has won"},
             {"value: income", R"(player == "neutral" and 1 or 0)", "is never"},
             {"value: initiative", "battle.misses", "before any roll"},
             {"value: initiative", R"(battle.kind == "naval" and 1 or 0)", "is never"},
             {"value: cost", R"(unit == "port" and 1 or 0)", "a unit"},
             {"action: attack", R"(action.kind == "sea")", R"("naval")"},
             {"action: move", R"(action.kind == "naval")", R"("sea")"},
             {"action: [move, attack]", R"(action.verb == "attack" and action.kind == "sea")", R"("naval")"},
             {"action: attack", "battle ~= nil", "action.kind"},
             {"action: move", R"(phase == "combat")", R"(here it is "movement")"},
             {"action: move", R"(phase == "movement")", "is always"},
             {"action: move", "action.cuont > 3", "did you mean 'count'?"},
             {"action: move", "player ~= turn", "is always"},
             {"action: move", R"(action.verb == "attack")", "is never"},
             {"action: build", R"(action.to == "port")", "'area'"},
             {"action: end", R"(action.phase == "turn")", "is never"},
             {"action: play", "player == turn", "nobody has the turn"}}) {
        const std::string warnings = warnings_of_rule(site, code);
        EXPECT_THAT(warnings, testing::HasSubstr(words)) << site << ' ' << code;
        EXPECT_EQ(std::count(warnings.begin(), warnings.end(), '\n'), 1) << warnings;
    }
    EXPECT_THAT(warnings_of_run("rules: {victory: {when: attacks_left > 0}}"), testing::HasSubstr("always 0"));
}

TEST(SavedRules, AreNotWarnedOfWhatVariesOrIsOnlyCareful) {
    for (const auto& [site, code] : std::vector<std::array<std::string, 2>>{
             {"value: cost", "points"},
             {"value: dice", R"(battle ~= nil and battle and player == "neutral" and attacks_left or 0)"},
             {"action: [move, attack]", R"(action.kind == "sea" or action.kind == "naval" or moves_left == 1)"},
             {"action: [build, move]", R"((action.area or action.to) == "port")"},
             {"action: move", R"(action.verb == "move" and action.to ~= nil and (action.units.sub or 0) > 1)"},
             {"action: end", R"(action.phase == "combat" and phase ~= "combat")"},
             {"action: retreat", "player ~= turn"}}) {
        EXPECT_EQ(warnings_of_rule(site, code), "") << site << ' ' << code;
    }
}

TEST(SavedExpressions, AreWarnedOfACommentThatSwallowsAFoldedLine) {
    for (const char* that : {">-\n    round == 2 -- usual\n    and false", "\n    round == 2 -- usual\n    and false",
                             "\n    'round == 2 -- it''s usual\n    and false'"}) {
        EXPECT_THAT(warnings_of_run(std::string("expect:\n  that: ") + that),
                    testing::ContainsRegex("^6:1[67]: YAML joins"))
            << that;
    }
    for (const char* that :
         {"|\n    round == 2 -- usual\n    and true", ">-\n    round == 2 --[[ usual ]]\n    and true",
          ">-\n    round == 2\n    and true -- usual\n    -- enough", ">-\n    round == 2 -- usual\n\n    and true",
          "round == 2 -- and round == 3"}) {
        EXPECT_EQ(warnings_of_run(std::string("expect:\n  that: ") + that), "") << that;
    }
}

TEST(OddsOfRules, AreTheSameHoweverTheMissesAreRead) {
    const auto chance = [](const std::string& code) {
        const auto rules = at_the_strait("", "adjust: [{id: house.x, value: dice, add: '" + code + "'}]");
        const Workspace workspace(rules.files);
        return battle_odds(DocumentLoader(workspace).ruleset_named("r.yaml"),
                           {{Units::of(0, 1), Units::of(0, 1)}})[Outcome::Captured];
    };
    EXPECT_NEAR(chance("battle.misses"), 0.37, 0.001);
    EXPECT_DOUBLE_EQ(chance(R"(battle["mis" .. "ses"])"), chance("battle.misses"));
}

}  // namespace

}  // namespace dust
