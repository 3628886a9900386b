#include <gtest/gtest.h>

#include <set>

#include "checkers/invariants/checker.hpp"
#include "engine/invariant_catalogue.hpp"
#include "engine/round_events.hpp"
#include "tests/support/scenarios.hpp"

namespace dust {
namespace {

// rome is blue's live capital, and troy is a capital that nobody claimed.
constexpr const char* kWatchedTable = R"(
map:
  land: [camp, rome, troy, mine, field, ruin]
  sea: [bay]
  capitals: [rome, troy, ruin]
  vk: [mine]
  links: {camp: [rome, troy, mine, field, bay], bay: [mine]}
given:
  capitals: {blue: rome}
  hands: {red: [1/1/5, 1/2/4, 1/3/3, 1/4/2]}
  board:
    camp: {owner: red, tank: 2, mech: 2, bomber: 14, centre: true}
    ruin: {owner: red, tank: 1}
    bay: {owner: red, sub: 1}
    rome: {owner: blue, tank: 1}
    troy: {owner: blue, tank: 1}
    mine: {owner: blue, tank: 1, mech: 1}
)";
enum : AreaId { kCamp, kRome, kTroy, kMine, kField, kRuin, kBay };
enum : UnitId { kTank, kFighter, kMech, kBomber };

struct Corruption {
    const char* invariant;
    const char* given;  // more of `given`, and any steps
    const char* action;
    // What a faulty engine does to the result. Without it, the engine applies an action that it should refuse.
    void (*corrupt)(State&) = nullptr;
};

constexpr const char* kInBattle = "phase: combat\nsteps: [{attack: {from: camp, to: mine}}]";
constexpr const char* kTwoMisses = "phase: combat\nsteps: [{attack: {from: camp, to: mine}}, {roll: 0}, {roll: 0}]";
constexpr const char* kLastTurn = "phase: combat\n  turn: blue";

constexpr const char* kScripted = R"(phase: movement
rules:
  counters: {n: {reset: turn}}
  triggers:
  - {id: house.t, at: combat, do: 'counter.n = 1; place("field", player, "tank", 2); add_vp(player, 3); add_attacks(1)'})";

const std::vector<Corruption> kCorruptions{
    {"inv.supply", "phase: production\n  points: 12", "produce: {at: camp, units: {bomber: 2}}"},
    {"inv.supply", "phase: production\nrules: {centres: {supply: 1}}", "build: ruin"},
    {"inv.board", "phase: movement", "move: {from: camp, to: field}", [](State& s) { s.set_owner(kCamp, 0); }},
    {"inv.board", "phase: movement", "move: {from: camp, to: bay, units: {tank: 1}}"},
    {"inv.cards", "phase: production", "buy: 5/1/1", [](State& s) { s.add_copies(Zone::Discards, 0, 1); }},
    {"inv.cards", "phase: production\nsteps: [{buy: 5/1/1}]", "buy: 5/1/1*"},
    {"inv.cards", "phase: production", "buy: 1/1/5"},
    {"inv.budget", "phase: production", "produce: {at: camp, units: {mech: 2}}"},
    {"inv.budget", "phase: production\n  points: 20", "produce: {at: camp, units: {tank: 6}}"},
    {"inv.budget", "phase: production", "produce: {at: camp, units: {tank: 1}}", [](State& s) { ++s.points; }},
    {"inv.budget", "phase: movement\n  moves_left: 0", "move: {from: camp, to: field}"},
    {"inv.budget", "phase: movement", "end: movement", [](State& s) { ++s.attacks_left; }},
    {"inv.budget", "phase: combat", "end: turn", [](State& s) { --s.points; }},
    {"inv.counters", kScripted, "end: movement", [](State& s) { s.set_house_cell(0, 2); }},
    {"inv.counters", kScripted, "end: turn", [](State& s) { s.set_house_cell(0, 1); }},
    {"inv.conservation", kScripted, "end: movement", [](State& s) { s.set_count(kField, kTank, 3); }},
    {"inv.conservation", kScripted, "end: movement", [](State& s) { s.out[1] = true; }},
    {"inv.scoring", kScripted, "end: movement", [](State& s) { ++s.vp[0]; }},
    {"inv.budget", kScripted, "end: movement", [](State& s) { --s.attacks_left; }},
    {"inv.truce",
     "phase: combat\n  round: 1\nrules: {permit: [{id: house.p, rule: attack.truce, when: action.count == 1}]}",
     "attack: {from: camp, to: mine}"},
    {"inv.conservation", "phase: movement", "move: {from: camp, to: field}",
     [](State& s) { s.set_count(kField, kTank, 1); }},
    {"inv.conservation", kInBattle, "roll: 0", [](State& s) { s.set_count(kMine, kTank, 0); }},
    {"inv.conservation", "phase: movement", "end: movement", [](State& s) { s.set_centre(kCamp, Centre::None); }},
    {"inv.capital-lock", "phase: combat\n  vp: {red: 19}", "attack: {from: camp, to: rome}"},
    {"inv.capital-initiative", "phase: combat\n  vp: {red: 20}", "attack: {from: camp, to: rome}",
     [](State& s) { s.battle->to_roll = Side::Attacker; }},
    {"inv.neutral-capital", "phase: combat", "attack: {from: camp, to: troy}",
     [](State& s) { s.battle->to_roll = Side::Defender; }},
    {"inv.neutral-capital", kLastTurn, "end: turn", [](State& s) { s.vp[0] += 2; }},
    {"inv.neutral-capital", "phase: combat", "end: turn", [](State& s) { s.points += 6; }},
    {"inv.neutral-capital", "phase: movement", "end: movement", [](State& s) { s.home[0] = kRuin; }},
    {"inv.truce", "phase: combat\n  round: 1", "attack: {from: camp, to: mine}"},
    {"inv.ceasefire", kInBattle, "roll: 0", [](State& s) { s.battle->misses = {}; }},
    {"inv.ceasefire", kInBattle, "roll: 0",
     [](State& s) {
         s.battle.reset();
         s.outcome = Outcome::Ceasefire;
     }},
    {"inv.ceasefire", kTwoMisses, "roll: 0",
     [](State& s) {
         s.battle = Battle{
             .from = kCamp, .to = kMine, .players = {0, 1}, .attackers = s.units(kCamp), .misses = {3}, .retreats = {}};
     }},
    {"inv.shield", kInBattle, "roll: {hits: 1, kill: {mech: 1}}"},
    {"inv.retreat", "phase: combat\nsteps: [{attack: {from: camp, to: mine}}, {retreat: {unit: tank}}]",
     "retreat: {unit: tank}"},
    {"inv.retreat", "phase: combat\nsteps: [{attack: {from: camp, to: mine, kind: amphibious}}]",
     "retreat: {unit: tank}"},
    {"inv.retreat", kInBattle, "retreat: {unit: tank}", [](State& s) { s.battle->retreats = {}; }},
    {"inv.scoring", kLastTurn, "end: turn", [](State& s) { ++s.vp[1]; }},
    {"inv.scoring", kLastTurn, "end: turn", [](State& s) { s.supremacy[0] = 0; }},
    {"inv.scoring", "phase: movement", "end: movement", [](State& s) { ++s.vp[0]; }},
    {"inv.progress",
     "phase: cards\nrules: {cards: {deck: []}, forbid: [{id: house.x, action: play, when: "
     "'player == \"blue\"'}]}",
     "play: {red: 1/1/5}"},
};

TEST(Invariants, EachFiresOnACorruptTransitionAndOnlyThen) {
    std::set<std::string> fired;
    for (const Corruption& one : kCorruptions) {
        SCOPED_TRACE(std::string(one.invariant) + " on " + one.action);
        const Scenario scenario = scenario_of(std::string(kWatchedTable) + "  " + one.given);
        const Trace trace = replay(scenario);
        ASSERT_FALSE(trace.failure) << Language()(trace.failure->message());
        const Action action = action_of(scenario, trace, one.action);
        State after = trace.state;
        Events events;
        apply(trace.game, after, action, events);
        InvariantChecker invariants(trace.game);
        if (one.corrupt != nullptr) {
            EXPECT_FALSE(invariants.check_transition(trace.state, action, after));
            one.corrupt(after);
        }
        const std::optional<Breach> breach = invariants.check_transition(trace.state, action, after);
        ASSERT_TRUE(breach);
        EXPECT_EQ(breach->id, one.invariant) << Language()(breach->particulars);
        fired.insert(breach->id);
    }
    EXPECT_EQ(fired.size(), invariant_catalogue().size());
}

TEST(Invariants, ALockOnAnUnclaimedCapitalIsCaughtInTheRefusal) {
    const Scenario scenario = scenario_of(std::string(kWatchedTable) + "  phase: combat");
    const Trace trace = replay(scenario);
    Verdict locked;
    locked.refuse(Rule::AttackCapitalLock, ScoreStopsAtZero{});
    const InvariantChecker invariants(trace.game);
    EXPECT_FALSE(
        invariants.check_refusal(trace.state, action_of(scenario, trace, "attack: {from: camp, to: rome}"), locked));
    EXPECT_TRUE(
        invariants.check_refusal(trace.state, action_of(scenario, trace, "attack: {from: camp, to: troy}"), locked));
}

}  // namespace
}  // namespace dust
