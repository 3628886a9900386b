#pragma once

#include "dsl/model/ruleset_origin.hpp"
#include "dsl/values/fields.hpp"

namespace dust {

// For each TakeKind from Area on. The last is an example of a range.
inline constexpr auto kTakeWords = word_list("area", "player", "unit", "hand_card", "pile_card", "1..6");

// The keys that only an entry of `actions` has.
NewAction read_new_action(const RulesetLayer& layer, const Fields& fields);

}  // namespace dust
