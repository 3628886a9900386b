#pragma once

#include "dsl/model/expectation.hpp"
#include "dsl/values/vocabulary.hpp"

namespace dust {

inline constexpr auto kExpectKeys =
    word_list("phase", "round", "order", "turn", "points", "moves_left", "attacks_left", "cards", "hands", "capitals",
              "tokens", "vp", "supremacy", "board", "battle", "outcome", "winners", "that");

Expectation read_expectation(const Document& document, const Node& node, const Names& names);

}  // namespace dust
