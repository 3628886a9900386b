#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>
#include <map>
#include <numeric>

#include "checkers/odds/retreat_graph.hpp"
#include "checkers/odds/retreat_grid.hpp"
#include "engine/enumerate.hpp"
#include "engine/queries.hpp"
#include "tests/support/battles.hpp"
#include "tests/support/scenarios.hpp"

namespace dust {
namespace {

using testing::HasSubstr;

// The value by plain recursion over whole states, with none of the solvers' parts. It counts each side's points on the
// whole board, so its house rules bring in no units outside the battle. With no ceasefire it stops after `most_misses`.
class BruteForce {
public:
    BruteForce(const Game& game, const State& start, Policy policy, double worth, int most_misses)
        : game_(game), start_(start), policy_(policy), worth_(worth), most_misses_(most_misses) {}

    // In stage 0 the attacker decides, in 1 the defender, and in 2 the dice are rolled.
    double value(const State& state, int stage = 0) {
        if (!state.battle || state.battle->ceasefire_count() > most_misses_) {
            return lead(state) - lead(start_) + (state.outcome == Outcome::Captured ? worth_ : 0);
        }
        const Battle& battle = *state.battle;
        std::vector<int> key{stage, index_of(battle.to_roll)};
        key.insert(key.end(), state.off_board().begin(), state.off_board().end());
        for (AreaId area = 0; area < game_.area_count(); ++area) {
            key.insert(key.end(), {state.owner(area), index_of(state.centre(area))});
            key.insert(key.end(), state.row(area).begin(), state.row(area).end());
        }
        for (const Side side : kSides) {
            key.insert(key.end(), {battle.misses[side], battle.retreats[side]});
        }
        for (UnitId unit = 0; unit < game_.unit_count(); ++unit) {
            key.push_back(battle.attackers[unit]);
        }
        const auto known = known_.find(key);
        if (known != known_.end()) {
            return known->second;
        }
        const double found = anything_is_due(game_, state) ? after_chance(state, stage)
                             : stage < 2                   ? after_retreats(state, stage)
                                                           : after_roll(state);
        return known_[key] = found;
    }

private:
    double lead(const State& state) const {
        int lead = 0;
        for (AreaId area = 0; area < game_.area_count(); ++area) {
            const BySide<PlayerId>& players = start_.battle->players;
            lead += game_.total(state.units_of(players.attacker, area) - state.units_of(players.defender, area),
                                &UnitType::cost);
        }
        return lead;
    }

    std::optional<double> after(State state, const Action& action, int stage) {
        return attempt(game_, state, action, verdict_, events_) ? std::optional(value(state, stage)) : std::nullopt;
    }

    double after_chance(const State& state, int stage) {
        Options options;
        legal(game_, state, {}, options);
        double sum = 0;
        int count = 0;
        for_each_action(game_, state, options, [&](const Action& action) {
            sum += after(state, action, stage).value();
            return ++count > 0;
        });
        return sum / count;
    }

    double after_retreats(const State& state, int stage) {
        double best = value(state, stage + 1);
        for (UnitId unit = 0; unit < game_.unit_count(); ++unit) {
            for (AreaId to = 0; to < game_.area_count() && state.units_in_battle(kSides[stage])[unit] > 0; ++to) {
                const double other =
                    after(state, {state.battle->players[kSides[stage]], Retreat{unit, to}}, stage).value_or(best);
                best = stage == 0 ? std::max(best, other) : std::min(best, other);
            }
        }
        return best;
    }

    std::vector<double> chances_of_hits(const State& state, Side side) const {
        const auto [ways, all] = chance_of_a_hit(game_, state, side);
        const double hit = static_cast<double>(ways) / static_cast<double>(all);
        std::vector<double> chances{1};
        for (int die = state.battle->rolls(side) ? dice_of(game_, state, side) : 0; die > 0; --die) {
            chances.push_back(0);
            for (auto hits = std::ssize(chances) - 1; hits >= 0; --hits) {
                chances[hits] = chances[hits] * (1 - hit) + (hits > 0 ? chances[hits - 1] * hit : 0);
            }
        }
        return chances;
    }

    std::vector<std::optional<Units>> kills(const State& state, Side victim, int hits) const {
        std::vector<std::optional<Units>> all;
        if (policy_ != Policy::Optimal) {
            return {std::nullopt};
        }
        for_each_loss(game_, state, victim, hits,
                      [&](const Units& kill) { return all.emplace_back(kill).has_value(); });
        return all;
    }

    // The attacker chooses casualties first.
    double after_hits(const State& state, BySide<int> hits) {
        const Side first = game_.rules().casualties == CasualtiesChosenBy::Owner ? Side::Defender : Side::Attacker;
        const Side second = opposite(first);
        BySide<Shot> shots{{hits.attacker}, {hits.defender}};
        double best = -HUGE_VAL;
        for (const std::optional<Units>& pick : kills(state, second, hits[first])) {
            double worst = HUGE_VAL;
            for (const std::optional<Units>& answer : kills(state, first, hits[second])) {
                shots[first].kill = pick;
                shots[second].kill = answer;
                const Side side = state.battle->to_roll;
                const Roll roll = side == Side::Both ? Roll{shots.attacker, shots.defender} : Roll{shots[side]};
                worst = std::min(worst, after(state, {default_actor(state), roll}, 0).value());
            }
            best = std::max(best, worst);
        }
        return best;
    }

    double after_roll(const State& state) {
        const std::vector<double> shots = chances_of_hits(state, Side::Attacker);
        const std::vector<double> replies = chances_of_hits(state, Side::Defender);
        double sum = 0;
        for (int shot = 0; shot < std::ssize(shots); ++shot) {
            for (int reply = 0; reply < std::ssize(replies); ++reply) {
                const double p = shots[shot] * replies[reply];
                sum += p > 0 ? p * after_hits(state, {shot, reply}) : 0;
            }
        }
        return sum;
    }

    const Game& game_;
    State start_;
    Policy policy_;
    double worth_;
    int most_misses_;
    Verdict verdict_;
    Events events_;
    std::map<std::vector<int>, double> known_;
};

void expect_brute_force_value(const Game& game, const State& state, Policy policy, double worth) {
    constexpr int kMostMisses = 45;
    const Forecast forecast = forecast_battle(game, state, {policy, true, worth});
    EXPECT_NEAR(forecast.value, BruteForce(game, state, policy, worth, kMostMisses).value(state),
                game.rules().ceasefire_rolls > 0 ? 1e-10 : 1e-6);
    EXPECT_NEAR(std::accumulate(forecast.odds.outcomes.begin(), forecast.odds.outcomes.end(), 0.0), 1, 1e-11);
    if (fits_retreat_grid(game, state, policy)) {
        const Forecast played = retreat_graph_forecast(game, state, policy, worth);
        const Forecast fast = retreat_grid_forecast(game, state, policy, worth);
        for (const Outcome ending : kBattleEndings) {
            EXPECT_NEAR(played.odds[ending], fast.odds[ending], 1e-10) << ending_word(ending);
        }
        for (const Side side : kSides) {
            EXPECT_EQ(played.advice[side].now, fast.advice[side].now);
        }
    }
}

Units army_of(std::initializer_list<int> counts) {
    Units army;
    UnitId unit = 0;
    for (const int count : counts) {
        army[unit++] = count;
    }
    return army;
}

Forecast with_retreats(const std::string& yaml, const Matchup& matchup, double worth) {
    const StagedBattle staged = stage(rules_of(yaml), matchup, true);
    return forecast_attack(staged.game, staged.state, {.retreats = true, .worth = worth});
}

std::string refusal_with_retreats(const std::string& yaml, const Units& army) {
    try {
        with_retreats(yaml, {{army, army}}, 5);
    } catch (const BattleUnsolved& error) {
        return Language()(error.first().message);
    }
    return "";
}

class RetreatOddsUnder : public testing::TestWithParam<const char*> {};

// DUSTCHECK_RETREAT_BATTLES asks for more battles, and larger ones.
TEST_P(RetreatOddsUnder, AreThoseOfBruteForce) {
    const char* wanted = std::getenv("DUSTCHECK_RETREAT_BATTLES");
    const SharedRules rules = rules_of(GetParam());
    Random random(std::string_view(GetParam()).size());
    for (int battle = 0; battle < (wanted != nullptr ? std::stoi(wanted) : 5); ++battle) {
        const int most = (rules->ceasefire_rolls > 0 ? 3 : 2) + (wanted != nullptr ? 1 : 0);
        StagedBattle staged = stage(rules, random_matchup(*rules, random, most), true);
        if (random.one_in(3)) {
            staged.state.battle->retreats = {random.below(2), random.below(2)};
        }
        SCOPED_TRACE(battle);
        expect_brute_force_value(staged.game, staged.state, random.one_in(2) ? Policy::Optimal : default_policy(*rules),
                                 random.below(12));
    }
}

INSTANTIATE_TEST_SUITE_P(
    Rules, RetreatOddsUnder,
    testing::Values(
        "{}", "retreat: {units: 0}", "retreat: {units: 2}", "retreat: {units: 9, who: roller}",
        "retreat: {who: attacker}", "ceasefire: {rolls: 0}", "{ceasefire: {rolls: 0}, retreat: {who: roller}}",
        "ceasefire: {count: either_side, rolls: 2, amphibious: destroyed}",
        "ceasefire: {count: total, naval: exchanges}", "combat: {casualties: owner}",
        "units: {ship: {terrain: sea, cost: 7, dice: 2, supply: 9}}",
        "{ceasefire: {rolls: 0}, units: {tank: {dice: 0}, mech: {dice: 0}, sub: {dice: 0}}}",
        "{ceasefire: {rolls: 0}, retreat: {who: roller}, adjust: [{id: house.x, value: hit_faces, add: '-2'}]}",
        "adjust: [{id: house.x, value: dice, add: battle.misses}]",
        "adjust: [{id: house.x, value: dice, add: 'player == battle.attacker and units(battle.from) or 0'}]",
        "adjust: [{id: house.x, value: dice, add: 'held(player, \"land\")'}]",
        "forbid: [{id: house.x, action: retreat, when: 'action.unit == \"bomber\" or battle.misses == 1'}]",
        "forbid: [{id: house.x, action: retreat, when: 'units(battle.to) == 1 and battle.to_roll == \"attacker\"'}]",
        "{ceasefire: {rolls: 0}, forbid: [{id: house.x, action: retreat, when: battle.misses < 2}]}",
        "permit: [{id: house.x, rule: [retreat.timing, retreat.amphibious], when: 'action.unit ~= \"tank\"'}]",
        "triggers: [{id: house.x, at: retreat, when: 'action.unit == \"mech\"', do: 'remove(action.to, \"mech\", 1)'}]",
        "triggers: [{id: house.x, at: retreat, do: 'destroy(player, \"tank\")'}]",
        R"(counters: {fled: {per: player}}
forbid: [{id: house.x, action: retreat, when: 'counter.fled[player] > 0'}]
triggers: [{id: house.y, at: retreat, do: 'counter.fled[player] = 1'}])",
        R"(counters: {chase: {}}
triggers: [{id: house.x, at: retreat, when: player == battle.attacker, do: counter.chase = 1}]
actions:
- {id: house.y, name: chase, during: battle, by: chance, takes: {die: 1..3}, due: counter.chase == 1,
   do: 'counter.chase = 0; if action.die == 1 then destroy(battle.attacker, "tank") end'})"));

TEST(RetreatOdds, GoOnFromAScenarioWhereverTheDefenderMayGo) {
    for (const std::string rest :
         {"b: {owner: blue, tank: 1, mech: 1}}}\nsteps: [attack: {from: a, to: b}, "
          "{retreat: {unit: tank, to: a}, by: red}]",
          "b: {owner: blue, tank: 1, mech: 1}, c: {owner: red, tank: 1}}}\nsteps: [attack: {from: a, to: b}]",
          "b: {owner: neutral, tank: 1, mech: 1}}}\nsteps: [attack: {from: a, to: b}, roll: 0]"}) {
        const Trace trace = replay(scenario_of("map: {land: [a, b, c], links: {b: [a, c]}}\n"
                                               "given: {phase: combat, board: {a: {owner: red, tank: 2, mech: 1}, " +
                                               rest),
                                   {});
        ASSERT_TRUE(trace.state.battle && !trace.failure) << rest;
        expect_brute_force_value(trace.game, trace.state, Policy::Costliest, 4);
    }
}

TEST(RetreatOdds, HaveTheKnownValues) {
    EXPECT_EQ(with_retreats("{}", {{army_of({1}), army_of({1})}}, 0).value, 0);
    EXPECT_NEAR(with_retreats("{}", {.units = {army_of({3, 0, 1}), army_of({2})}, .centre = true}, 6).value,
                7.047642590584705, 1e-10);
    EXPECT_NEAR(with_retreats("{}", {.units = {army_of({2, 1, 2, 1}), army_of({3, 1, 1})}, .capital = true}, 10).value,
                1.068066169276017, 1e-10);
    EXPECT_NEAR(with_retreats("{}", {{army_of({2, 0, 1}), army_of({2, 0, 2})}, AttackKind::Amphibious}, 4).value,
                -6.244584919052746, 1e-10);
}

TEST(RetreatOdds, CountAUnitThatRetreatsAmongTheSurvivors) {
    const Forecast forecast = with_retreats("{}", {{army_of({1}), army_of({9})}}, 0);
    EXPECT_EQ(forecast.odds[Outcome::Repelled], 1);
    ASSERT_EQ(forecast.odds.survivors.attacker.size(), 1U);
    EXPECT_EQ(forecast.odds.survivors.attacker.front().units, army_of({1}));
    EXPECT_EQ(forecast.advice.attacker.now, Withdrawal{army_of({1})});
    EXPECT_FALSE(forecast.advice.defender.has_choice);
}

TEST(RetreatOdds, GiveTheDefenderAnAreaOfItsOwnIfHouseRulesWantOne) {
    const Forecast forecast =
        with_retreats("forbid: [{id: house.x, action: retreat, when: 'owner(action.to) ~= player'}]",
                      {{army_of({4}), army_of({1})}}, 0);
    EXPECT_GT(forecast.advice.defender.retreated[0], 0);
}

TEST(RetreatOdds, PastALimitAreRefusedByName) {
    EXPECT_THAT(refusal_with_retreats("{}", army_of({10, 10, 10, 10})), HasSubstr("limit of 60,000,000 states"));
    EXPECT_THAT(refusal_with_retreats("retreat: {units: 9}", army_of({7, 7, 7, 7})), HasSubstr("limit of"));
}

TEST(RetreatAdvice, NamesOnlyWhatTellsOneDecisionFromAnother) {
    const StagedBattle staged = stage(rules_of("{}"), {{army_of({1}), army_of({1})}});
    const Withdrawal tank{army_of({1})};
    const BySide<Units> few{army_of({1}), army_of({2})};
    const BySide<Units> more{army_of({2}), army_of({2})};
    Adviser adviser(staged.game, Side::Attacker);
    adviser.note({few, Side::Attacker, {0, 0}, tank, 0.2});
    adviser.note({few, Side::Defender, {1, 0}, tank, 0.2});
    adviser.note({more, Side::Defender, {0, 0}, tank, 0.1});
    adviser.note({more, Side::Defender, {2, 0}, {}, 0.5});
    const RetreatAdvice advice = std::move(adviser).advice();
    ASSERT_EQ(advice.later.size(), 2U);
    EXPECT_EQ(advice.later[0].to_roll, Side::Both);
    EXPECT_TRUE(advice.later[0].misses.empty());
    EXPECT_EQ(advice.later[1].to_roll, Side::Defender);
    EXPECT_EQ(advice.later[1].misses, std::vector<BySide<int>>(1));
    ASSERT_TRUE(advice.rule_of_thumb);
    EXPECT_EQ(advice.rule_of_thumb->ratio, 0.6);
    EXPECT_NEAR(advice.rule_of_thumb->agreement, 0.9, 1e-12);
}

}  // namespace
}  // namespace dust
