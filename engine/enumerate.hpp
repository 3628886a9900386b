#pragma once

#include <functional>

#include "engine/engine.hpp"

// The actions of an option one at a time, since one option can stand for millions.
// Each visitor returns whether to go on, and each function whether it came to the end.
namespace dust {

using UnitsVisitor = std::function<bool(const Units&)>;
using ActionVisitor = std::function<bool(const Action&)>;

// Each choice of `least` to `most` units out of `stock`, the fewest of the last type first.
bool for_each_selection(const Game& game, const Units& stock, int least, int most, const UnitsVisitor& visit);

// Each set of casualties that `hits` allow among a side of the open battle.
bool for_each_loss(const Game& game, const State& state, Side victim, int hits, const UnitsVisitor& visit);

// Each action of `options[index]`. Together the options give once each action that the built-in rules allow, except
// that a play is of one player, a roll states its casualties, and only one deal is given. The visitor asks
// `is_forbidden` itself, so that it can give up on a long run of forbidden actions.
bool for_each_action(const Game& game, const State& state, const Options& options, std::size_t index,
                     const ActionVisitor& visit);

bool for_each_action(const Game& game, const State& state, const Options& options, const ActionVisitor& visit);

// Fewer, but one for each case that an expression with these `reads` could tell apart. Among them are those with the
// most units of each type.
bool for_each_distinct_action(const Game& game, const State& state, const Options& options, std::size_t index,
                              const Reads& reads, const ActionVisitor& visit);

}  // namespace dust
