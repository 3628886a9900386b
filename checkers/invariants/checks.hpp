#pragma once

#include <optional>
#include <string>

#include "checkers/invariants/transition.hpp"
#include "checkers/judged.hpp"
#include "engine/allowed.hpp"
#include "engine/invariant_catalogue.hpp"
#include "engine/option.hpp"
#include "engine/verdict.hpp"
#include "words/message.hpp"

namespace dust {

// The particulars of a breach, if there is one.
using Finding = std::optional<Message>;

// The invariants. They recount for themselves, and share with the engine only the values of house rules.
namespace inv {

Finding supply(const Game& game, const State& state);
Finding supply_after(const Transition& t);
Finding board(const Game& game, const State& state, const AreaSet& areas);
Finding conservation(const Transition& t);

Finding hands(const Game& game, const State& state);
Finding cards(const Transition& t);
Finding budget(const Transition& t);

Finding capital_lock(const Transition& t);
Finding capital_initiative(const Transition& t);
Finding neutral_capital(const Transition& t);
Finding neutral_capital_lock(const Game& game, const State& state, const Action& action, const Verdict& verdict);
Finding truce(const Transition& t);

Finding ceasefire(const Transition& t);
// For the stage in which a battle's end is judged.
Finding battle_judged(const Transition& t, bool after_roll, bool called_off);
Finding shield(const Transition& t);
Finding retreat(const Transition& t);

Finding scoring(const Transition& t);
// inv.counters. The first is for any stage but a script, and the second for a whole action.
Finding counters(const Transition& t, Span reset);
Finding resets(const Game& game, const State& before, const Journal& journal);

Finding house_cell_differs(const Game& game, int cell, int due, int value);

// A script's stage: the invariant that is broken, if it changed more or less than its events report.
using Fault = std::optional<std::pair<Invariant, Message>>;
Fault script(const Transition& t, std::span<const Remark> events);

Judged progress(const Game& game, const State& state, Options& buffer, const KeepLooking& keep_looking);

}  // namespace inv
}  // namespace dust
