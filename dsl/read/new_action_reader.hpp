#pragma once

#include "dsl/model/ruleset_origin.hpp"
#include "dsl/values/fields.hpp"

namespace dust {

// The keys that only an entry of `actions` has.
NewAction read_new_action(const RulesetLayer& layer, const Fields& fields);

}  // namespace dust
