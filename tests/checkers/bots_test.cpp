#include <gtest/gtest.h>

#include "checkers/simulate/match.hpp"
#include "checkers/simulate/simulate.hpp"
#include "tests/support/scenarios.hpp"

// What bots do in a position, and under house rules.
namespace dust {
namespace {

// Red has one move, and a fork of two equal roads. Blue is far from both.
constexpr const char* kFork = R"(
map:
  land: [west3, west2, west1, camp, east1, east2, east3, far]
  links: {camp: [west1, east1], west2: [west1, west3], east2: [east1, east3]}
  groups: {west: [west2, west3], east: [east2, east3]}
given:
  round: 2
  phase: movement
  cards: {red: 3/1/3}
  board: {camp: {owner: red, tank: 12}, far: {owner: blue, tank: 1},
          west1: {owner: neutral, tank: 1}, west2: {owner: neutral, tank: 1}, west3: {owner: neutral, tank: 1},
          east1: {owner: neutral, tank: 1}, east2: {owner: neutral, tank: 1}, east3: {owner: neutral, tank: 1}}
)";

// What the bots do in the rest of the round.
std::vector<Action> actions_in(const Scenario& scenario, int seed) {
    const SimulationTable table(scenario, replay(scenario).state);
    const Game game = scenario.game();
    Bot bot(game);
    std::vector<Action> actions;
    play_match(game, bot, Random(seed),
               {.max_rounds = 1, .start = &table.start, .observe = [&](const State&, const Action& action) {
                    actions.push_back(action);
                }});
    return actions;
}

template <class Body>
std::optional<Body> first_of(const std::vector<Action>& actions) {
    const auto found = std::find_if(actions.begin(), actions.end(), [](const Action& one) { return one.as<Body>(); });
    return found == actions.end() ? std::nullopt : std::optional(*found->template as<Body>());
}

// `rules` has SIDE for the road that it favours.
void expect_bots_to_follow(const std::string& rules) {
    for (const std::string side : {"west", "east"}) {
        std::string text = rules;
        text.replace(text.find("SIDE"), 4, side);
        const Scenario scenario = scenario_of(kFork + ("rules: " + text));
        for (int seed = 0; seed < 4; ++seed) {
            const Attack attack = first_of<Attack>(actions_in(scenario, seed)).value_or(Attack{});
            EXPECT_EQ(scenario.game().area_name(attack.to), side + '1') << text;
        }
    }
}

TEST(Bots, GoForWhatOnlyAHouseRuleScores) {
    expect_bots_to_follow(R"({adjust: [{id: house.x, value: score, add: 'owner("SIDE3") == player and 3 or 0'}]})");
    expect_bots_to_follow(R"({adjust: [{id: house.x, value: score, add: 'holds_group(player, "SIDE") and 5 or 0'}]})");
    expect_bots_to_follow(R"({adjust: [{id: house.x, value: income, add: 'owner("SIDE3") == player and 9 or 0'}]})");
    expect_bots_to_follow(
        R"y({triggers: [{id: house.x, at: scoring, when: 'owner("SIDE3") == player', do: 'add_vp(player, 3)'}]})y");
    expect_bots_to_follow(
        R"y({triggers: [{id: house.x, at: capture, when: 'battle.to == "SIDE3"', do: 'add_vp(player, 9)'}]})y");
}

TEST(Bots, GoForTheRulesetsOwnVictory) {
    expect_bots_to_follow(R"y({victory: {when: 'holds_group(player, "SIDE")'}})y");
    expect_bots_to_follow(R"({victory: {when: 'vp(player) >= 30 and owner("SIDE3") == player'}})");
    expect_bots_to_follow(
        R"y({triggers: [{id: house.x, at: battle_end, when: 'holds_group(player, "SIDE")', do: win(player)}]})y");
    expect_bots_to_follow(R"y({counters: {held: {per: player}}, triggers: [
        {id: house.x, at: scoring, when: 'owner("SIDE3") == player', do: 'counter.held[player] = counter.held[player] + 1'},
        {id: house.y, at: scoring, when: 'counter.held[player] == 3', do: win(player)}]})y");
}

TEST(Bots, AvoidABattleThatAHouseRuleMakesHopeless) {
    for (const std::string value : {"dice", "hit_faces"}) {
        expect_bots_to_follow("{adjust: [{id: house.x, value: " + value +
                              R"(, add: 'player == battle.attacker and battle.to ~= "SIDE1" and -20 or 0'}]})");
    }
}

TEST(Bots, AreNotStoppedByARuleThatHasNoValueInAPositionThatTheyOnlyImagine) {
    const Scenario scenario = scenario_of(
        kFork + std::string(R"y(rules: {adjust: [{id: house.x, value: score, add: '1 // army("blue")'}]})y"));
    EXPECT_TRUE(first_of<Attack>(actions_in(scenario, 0)));
}

std::optional<Retreat> retreat_from(int attackers, const std::string& rules = "standard") {
    const Scenario scenario = scenario_of("rules: " + rules + R"(
map: {land: [a, b, c], links: {b: [a, c]}}
steps: [attack: {from: a, to: b}]
given:
  round: 2
  phase: combat
  cards: {red: 1/1/5}
  board: {b: {owner: blue, mech: 1, tank: 2}, c: {owner: blue, tank: 1}, a: {owner: red, fighter: )" +
                                          std::to_string(attackers) + "}}");
    const Action first = actions_in(scenario, 0).front();
    return first.by == 1 && first.as<Retreat>() != nullptr ? std::optional(*first.as<Retreat>()) : std::nullopt;
}

TEST(Bots, DefendersSaveTheirCostliestUnitOnlyFromALostBattle) {
    const Scenario any = scenario_of("");
    const Retreat retreat = retreat_from(15).value_or(Retreat{0, kNoArea});
    EXPECT_EQ(any.rules->units[retreat.unit].name, "mech");
    EXPECT_EQ(retreat.to, 2);
    EXPECT_FALSE(retreat_from(3));
    EXPECT_FALSE(retreat_from(15, "{retreat: {who: attacker}}"));
}

TEST(Bots, FinishGamesOfConquest) {
    const SharedRules rules = DocumentLoader().ruleset_named("conquest");
    for (const int players : {2, 4}) {
        const Simulation result = simulate({from_the_deal(rules, world_map(), players)}, {.games = 2});
        EXPECT_EQ(result.figure(Topic::Finished).tally.total(0).sum, 2) << players;
    }
}

TEST(Bots, EveryKindOfHouseRuleIsCountedOnlyWhenItTakesEffect) {
    const SharedRules rules = rules_of(R"y(counters: {sky: {}}
forbid:
- {id: house.mechs, action: produce, when: action.units.mech > 0}
- {id: house.luck, action: roll, when: action.hits == 2}
- {id: house.greed, action: use, when: action.name == "gift" and action.n == 2}
- {id: house.storms, action: use, when: action.name == "weather" and action.die > 1}
- {id: house.never-harm, action: use, when: action.name == "harm"}
- {id: house.never-forbid, action: attack, when: round > 9}
adjust:
- {id: house.score, value: score, add: 1}
- {id: house.cost, value: cost, add: unit == "tank" and -1 or 0}
- {id: house.never-adjust, value: dice, add: round > 9 and 1 or 0}
triggers:
- {id: house.trigger, at: capture, do: 'add_vp(player, 1)'}
- {id: house.never-trigger, at: capture, when: round > 9, do: 'add_vp(player, 1)'}
actions:
- {id: house.gift, name: gift, during: production, once: turn, takes: {n: 1..2}, do: add_points(action.n)}
- {id: house.weather, name: weather, during: cards, by: chance, once: round, due: round > 0, takes: {die: 1..9}, do: counter.sky = action.die}
- {id: house.never-action, name: harm, during: production, do: 'add_vp(player, -1)'}
permit:
- {id: house.reach, rule: attack.adjacent, when: 'distance(action.from, action.to) == 2'}
- {id: house.march, rule: move.limit}
- {id: house.subs, rule: setup.no-subs}
- {id: house.never-permit, rule: attack.truce, when: round > 9}
)y");
    const Simulation result = simulate({from_the_deal(rules, world_map(), 2)}, {.games = 1, .max_rounds = 3});
    EXPECT_EQ(result.stuck[0], 0);
    for (const HouseRule& rule : rules->house) {
        EXPECT_EQ(result.figure(Topic::Firings, rule.id).tally.total(0).sum > 0, !rule.id.starts_with("house.never"))
            << rule.id;
    }
    EXPECT_EQ(result.figure(Topic::Firings, "house.score").tally.total(0).sum, 2 * 3);
}

}  // namespace
}  // namespace dust
