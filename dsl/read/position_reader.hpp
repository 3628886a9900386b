#pragma once

#include "dsl/values/vocabulary.hpp"
#include "engine/position.hpp"

namespace dust {

inline constexpr int kDefaultRound = 2;
inline constexpr std::array kStartingPhases{Phase::Production, Phase::Movement,     Phase::Combat,
                                            Phase::Cards,      Phase::ClaimCapital, Phase::Reinforce};

// A scenario's `given`, with its defaults filled in.
Position read_position(const Node& node, const Names& names);

// One entry of a `board`, exactly as it is stated. Whether it could stand on the board is not checked.
std::pair<AreaId, AreaContents> read_board_entry(const Node& key, const Node& value, const Names& names);

// Throws if it could not.
void check_board_entry(const Node& node, AreaId area, const AreaContents& contents, const Names& names);

// Whose turn it is if `given` does not say.
PlayerId default_turn(const Position& position);

// The key of `given` that overrides the allowance of a phase; empty if the phase has none.
std::string_view allowance_key(Phase phase);

}  // namespace dust
