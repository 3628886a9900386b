#include <fmt/format.h>

#include "checkers/explore/explore.hpp"
#include "checkers/explore/witness.hpp"
#include "checkers/fuzz/fuzz.hpp"
#include "checkers/odds/odds.hpp"
#include "checkers/replay/choices.hpp"
#include "checkers/replay/replay.hpp"
#include "dsl/lua/expression.hpp"
#include "engine/allowed.hpp"
#include "engine/enumerate.hpp"
#include "engine/house_values.hpp"
#include "tests/properties/check.hpp"
#include "tests/properties/reading.hpp"

// `legal`, `explore`, `odds` and `fuzz`, held against each other under random house rules.
namespace dust {
namespace {

using Text = rc::Gen<std::string>;

Text digit(int least, int most) {
    return rc::gen::map(rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)),
                        [](int number) { return std::to_string(number); });
}

template <class... Parts>
Text filled(const char* pattern, const Parts&... parts) {
    return rc::gen::apply([pattern](const auto&... texts) { return fmt::format(fmt::runtime(pattern), texts...); },
                          parts...);
}

Text one_of(const std::vector<std::string>& texts) {
    return rc::gen::elementOf(texts);
}

Text condition_on(const std::vector<std::string>& numbers, int most) {
    const Text comparison = filled("{} {} {}", one_of(numbers), one_of({"<", ">", "==", "~=", ">="}), digit(0, most));
    return rc::gen::oneOf(comparison, filled("({}) {} ({})", comparison, one_of({"and", "or"}), comparison));
}

// One type a side, so that the choice of casualties, which only `explore` tries, plays no part.
Text battles() {
    const std::vector<std::string> state{"units(battle.to)", "units(battle.from)"};
    const Text amount = filled("({}) and {} or {}", condition_on(state, 3), digit(-3, 4), digit(-2, 4));
    const Text effect = one_of({"counter.n = (counter.n + 1) % 3", "call_off()", R"(destroy(battle.defender, "tank"))",
                                R"(if counter.n < 2 then counter.n = counter.n + join(battle.defender, "tank") end)",
                                R"(if units(battle.to) < 2 then place(battle.to, battle.defender, "tank") end)"});
    const Text trigger =
        filled("{{id: house.script, at: {}, when: '{}', do: '{}'}}", one_of({"roll", "losses", "[losses, roll]"}),
               condition_on({"counter.n", "action.hits", "units(battle.to)"}, 2), effect);
    return filled(
        R"(scenario: battle
map: {{land: [a, b], links: {{a: [b]}}}}
rules:
  ceasefire: {{rolls: {}, count: {}}}
  retreat: {{units: 0}}
  adjust:
  - {{id: house.faces, value: hit_faces, add: '{}'}}
  - {{id: house.dice, value: dice, add: '{}'}}
  forbid:
  - {{id: house.roll, action: roll, when: '{}'}}
  counters: {{n: {{}}}}
  triggers: [{}]
given: {{phase: combat, round: 2, board: {{a: {{owner: red, {}: {}}}, b: {{owner: blue, tank: {}}}}}}}
steps: [{{attack: {{from: a, to: b}}}}]
)",
        digit(0, 3), one_of({"shared", "either_side", "total"}), amount, rc::gen::oneOf(one_of({"0"}), amount),
        rc::gen::oneOf(one_of({"round > 9"}), condition_on({"action.hits", "action.kill.tank", "units(battle.to)"}, 3)),
        rc::gen::oneOf(one_of({""}), trigger), one_of({"tank", "mech"}), digit(1, 3), digit(1, 3));
}

// The phase may not be ended, so all rests on what is left of its moves or attacks.
Text forced_turns() {
    const std::vector<std::string> numbers{"action.count",
                                           "action.units.tank",
                                           "action.units.fighter",
                                           "action.units.bomber",
                                           "units(action.to)",
                                           "units(action.from)",
                                           "#(action.origins or {})",
                                           "(action.from == \"a\" and 1 or 0)",
                                           "round"};
    const Text army = filled("tank: {}, fighter: {}, bomber: {}", digit(0, 2), digit(1, 3), digit(0, 2));
    return filled(R"(scenario: turn
map: {{land: [a, b, c, d], links: {{c: [a, b, d], d: [a, b]}}}}
rules:
  forbid:
  - {{id: house.stay, action: end, when: round == 2}}
  - {{id: house.one, action: [move, attack], when: '{}'}}
  - {{id: house.two, action: [move, attack], when: '{}'}}
given:
  phase: {}
  round: 2
  board: {{a: {{owner: red, {}}}, b: {{owner: red, {}}}, c: {{owner: red, tank: 1}}, d: {{owner: blue, tank: 2}}}}
)",
                  condition_on(numbers, 7), condition_on(numbers, 7), one_of({"movement", "combat"}), army, army);
}

bool is_dead_end(const std::optional<Breach>& breach) {
    // RC_ASSERT evaluates both sides of an `||`.
    if (breach) {
        RC_ASSERT(breach->id == "inv.progress" && !breach->undecided);
    }
    return breach.has_value();
}

// Each of them says that the scenario ends in a dead end, or each says that it does not.
bool agree_on_its_end(const Scenario& scenario) {
    const Trace trace = replay(scenario);
    const bool dead = trace.failure.has_value();
    if (dead) {
        RC_ASSERT(trace.failure->rules() == std::vector<std::string>{"inv.progress"});
    }
    const Choices choices = choices_in(trace.game, trace.state);
    RC_ASSERT(choices.undecided.empty());
    RC_ASSERT(choices.open.empty() == dead);
    const FuzzResult fuzzed = fuzz(case_of(scenario, trace.steps), {.games = 1, .max_rounds = 0});
    RC_ASSERT(fuzzed.failure.has_value() == dead);
    return dead;
}

TEST(Agreement, AnOutcomeIsReachableExactlyWhenItsChanceIsAboveZero) {
    int dead_ends = 0;
    int impossible_outcomes = 0;
    check_property(250, battles(), [&](const std::string& yaml) {
        const Scenario scenario = read_back(yaml);
        const Trace trace = replay(scenario);
        const Odds odds = battle_odds(trace.game, trace.state);
        if (agree_on_its_end(scenario)) {
            RC_ASSERT(odds[kEndless] > 0.999);
            return;
        }
        SearchOptions options{.scope = {Until::Battle}};
        const SearchResult whole = explore(trace.game, trace.state, options);
        if (is_dead_end(whole.breach)) {
            ++dead_ends;
            RC_ASSERT(odds[kEndless] > 0);
            RC_ASSERT(agree_on_its_end(witness_scenario(scenario, trace.steps, options, whole)));
            return;
        }
        RC_ASSERT(whole.complete());
        for (const Outcome outcome : {Outcome::Captured, Outcome::Repelled, Outcome::Ceasefire}) {
            options.find = expression_from("--find", fmt::format("outcome == '{}'", word(outcome)));
            RC_ASSERT((explore(trace.game, trace.state, options).end == SearchEnd::Found) == (odds[outcome] > 0));
            impossible_outcomes += odds[outcome] > 0 ? 0 : 1;
        }
    });
    EXPECT_GT(dead_ends, 0);
    EXPECT_GT(impossible_outcomes, 30);
}

// With the origins of a joined move in every order.
bool any_action_is_allowed(const Game& game, const State& state) {
    Options options;
    legal(game, state, {}, options);
    return !for_each_action(game, state, options, [&](Action action) {
        auto* move = std::get_if<Move>(&action.body);
        for (int first = 1; move != nullptr && first < move->force.size() && is_forbidden(game, state, action);
             ++first) {
            std::swap(move->force[0], move->force[first]);
        }
        return is_forbidden(game, state, action);
    });
}

TEST(Agreement, ADeadEndIsOneWhereEveryActionIsForbidden) {
    std::array<int, 2> seen{};
    check_property(150, forced_turns(), [&](const std::string& yaml) {
        const Scenario scenario = read_back(yaml);
        const Trace trace = replay(scenario);
        const bool dead = agree_on_its_end(scenario);
        RC_ASSERT(dead != any_action_is_allowed(trace.game, trace.state));
        ++seen[dead ? 1 : 0];
    });
    EXPECT_GT(std::min(seen[0], seen[1]), 20);
}

}  // namespace

}  // namespace dust
