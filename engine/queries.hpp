#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "engine/house_values.hpp"
#include "engine/option.hpp"

// What the rules answer to those who play, count or draw a game, so that nobody keeps a copy of a rule.
// Each is defined beside its rule, in rules/.
namespace dust {

// Actions

// Whether turn.game-over, turn.due, turn.battle, turn.phase and turn.player, tried in that order, let an action by.
// A gate that refuses is the only violation.
bool passes_gates(const Game& game, const State& state, const Action& action, Verdict& verdict);
// A bit for each ActionKind of which `legal` may offer something.
unsigned possible_kinds(const Game& game, const State& state, const Scope& scope = {});

// Whether a new action is compulsory for the actor now, and the first that is for anyone.
bool is_due(const Game& game, const State& state, Rule rule, PlayerId actor);
std::optional<Option> first_due(const Game& game, const State& state);
inline bool anything_is_due(const Game& game, const State& state) {
    return !game.compulsory_actions().empty() && first_due(game, state);
}
// The kind of a move or an attack that names none.
MoveKind default_kind(const Map& map, const Move& move);
AttackKind default_kind(const Map& map, const Attack& attack);
// For a visitor of fields. Clang would check a call without `field` for every verb, whether or not it has a kind.
template <class Body>
auto default_kind(KindField /*field*/, const Map& map, const Body& body) {
    return default_kind(map, body);
}
// An attacker who names none goes back to the origin. Otherwise it may be kNoArea.
AreaId destination_of(const State& state, PlayerId by, const Retreat& retreat);
// Those of `units` that can take part in a kind of move or attack.
Units able_to(const Game& game, const Units& units, MoveKind kind);
Units able_to(const Game& game, const Units& units, AttackKind kind);
bool capitals_open(const Game& game, const State& state, PlayerId by);
// Whether attack.truce covers an area now, and whether attack.capital-lock bars a player from it, permits aside.
bool is_under_truce(const Game& game, const State& state, AreaId area);
bool is_locked(const Game& game, const State& state, AreaId area, PlayerId by);

// Setup

// How many times each player acts in a placing phase, and whether the ruleset leaves nothing to do in it.
int passes_of(const Ruleset& rules, Phase phase);
bool is_always_skipped(const Ruleset& rules, Phase phase);
// What a claim puts in its area.
const Units& claiming_units(const Ruleset& rules, Phase phase);
bool is_live_or_claimable(const State& state, AreaId capital);

// Values that house rules adjust. `events`, if given, gets those that had a say.

// `base` with its adjustments, and never below 0.
inline int adjusted(const Game& game, Adjusted value, int base, const ExpressionContext& context,
                    Events* events = nullptr) {
    if (!game.adjusts(value)) [[likely]] {
        return base;
    }
    return static_cast<int>(
        std::clamp<std::int64_t>(base + adjustment(game, value, context, events), 0, kLargestAdjusted));
}
// What one unit costs the player now, and what several do.
inline int price(const Game& game, const State& state, PlayerId player, UnitId unit, Events* events = nullptr) {
    return adjusted(game, Adjusted::Cost, game.unit(unit).cost, {.state = &state, .player = player, .unit = unit},
                    events);
}
std::int64_t price(const Game& game, const State& state, PlayerId player, const Units& units, Events* events = nullptr);
// How many more units the centre in an area may produce in this phase.
inline int capacity_left(const Game& game, const State& state, AreaId area) {
    return game.rules().capacity - state.produced(area);
}

// Battles

// Puts the two sides face to face, with nothing yet decided about who rolls.
Battle& set_up_battle(State& state, PlayerId by, const Attack& attack);
// The same, and decides that. It spends no attack and judges nothing.
void open_battle(const Game& game, State& state, PlayerId by, const Attack& attack, Events& events);
// The side that a live capital has roll first, in a battle whose sides alternate. Otherwise initiative decides.
std::optional<Side> first_by_capital(const Ruleset& rules, bool from_capital, bool to_capital);
// The field of a unit that gives its dice in a kind of battle.
int UnitType::*dice_field(AttackKind kind);
// What a centre in the target adds to the defender's dice.
int centre_dice(const Ruleset& rules, AttackKind kind);
// The dice that a side of the open battle would roll now, and the faces of each that would hit.
int dice_of(const Game& game, const State& state, Side side, Events* events = nullptr);
int hit_faces(const Game& game, const State& state, Side side, Events* events = nullptr);
// How many more times each die that misses is rolled.
int rerolls(const Game& game, const State& state, Side side, Events* events = nullptr);
// With those: in how many of so many ways one die hits.
std::pair<std::int64_t, std::int64_t> chance_of_a_hit(const Game& game, const State& state, Side side);

bool shields_apply(const Ruleset& rules, AttackKind kind);
// Whether a hit could not take `unit` while `standing` are on its side of a battle of this kind.
bool is_shielded(const Game& game, AttackKind kind, const Units& standing, UnitId unit);
// Each hit takes the first unit of `order` that is there and not shielded.
Units losses_in_order(const Game& game, AttackKind kind, Units standing, int hits, const std::vector<UnitId>& order);
// The casualties of a shot that states none.
inline Units default_losses(const Game& game, AttackKind kind, const Units& standing, int hits) {
    return losses_in_order(game, kind, standing, hits, game.default_casualty_order());
}
// Whether a side may retreat a unit now, if it has somewhere to go.
bool may_retreat(const Ruleset& rules, const Battle& battle, Side side);
// The count that brings a ceasefire, or 0 if there is none, and whether each side keeps a count of its own.
int ceasefire_limit(const Ruleset& rules, AttackKind kind);
bool counts_misses_by_side(const Ruleset& rules, AttackKind kind);
bool ceasefire_destroys_attackers(const Ruleset& rules, AttackKind kind);

}  // namespace dust
