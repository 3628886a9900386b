#pragma once

#include "dsl/model/expectation.hpp"

// A step's `set`: what is to be so from now on, in the vocabulary of `expect`.
namespace dust {

using Correction = std::vector<Statement>;

inline constexpr auto kCorrectableKeys = word_list("board", "vp", "counters", "points", "moves_left", "attacks_left");

bool is_correctable(const Statement& statement);

// No rule is asked and no trigger runs, so the state needs checking afterwards.
void correct(const Game& game, State& state, const Correction& correction);

}  // namespace dust
