#pragma once

#include <optional>
#include <string>

#include "checkers/invariants/transition.hpp"
#include "checkers/judged.hpp"
#include "engine/allowed.hpp"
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
Finding shield(const Transition& t);
Finding retreat(const Transition& t);

Finding scoring(const Transition& t);
Judged progress(const Game& game, const State& state, Options& buffer, const KeepLooking& keep_looking);

}  // namespace inv
}  // namespace dust
