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

// Whether turn.game-over, turn.battle, turn.phase and turn.player, tried in that order, let an action by.
// A gate that refuses is the only violation.
bool passes_gates(const State& state, const Action& action, Verdict& verdict);
// A bit for each ActionKind of which `legal` may offer something.
unsigned possible_kinds(const State& state);
// The kind of a move or an attack that names none.
MoveKind default_kind(const Map& map, const Move& move);
AttackKind default_kind(const Map& map, const Attack& attack);
// An attacker who names none goes back to the origin. Otherwise it may be kNoArea.
AreaId destination_of(const State& state, PlayerId by, const Retreat& retreat);
// Those of `units` that can take part in a kind of move or attack.
Units able_to(const Game& game, const Units& units, MoveKind kind);
Units able_to(const Game& game, const Units& units, AttackKind kind);
bool capitals_open(const Game& game, const State& state, PlayerId by);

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
// The dice that a side of the open battle would roll now, and the faces of each that would hit.
int dice_of(const Game& game, const State& state, Side side, Events* events = nullptr);
int hit_faces(const Game& game, const State& state, Side side, Events* events = nullptr);
// Whether a hit could not take `unit` while `standing` are on its side of a battle of this kind.
bool is_shielded(const Game& game, AttackKind kind, const Units& standing, UnitId unit);
// The casualties of a shot that states none.
Units costliest_first(const Game& game, AttackKind kind, Units standing, int hits);

}  // namespace dust
