#pragma once

#include <functional>

#include "dsl/values/vocabulary.hpp"

// `counters` and `used`, which `given` and `expect` state alike.
namespace dust {

// Calls `read` with each entry that is stated, and its value. With `read_own`, the key `own_key` may stand among
// the first indices of a counter, and its value goes there.
void read_counters(const Node& node, const Names& names,
                   const std::function<void(const CounterEntry&, const Node&)>& read, std::string_view own_key = {},
                   const std::function<void(int counter, const Node&)>& read_own = {});
int read_counter_value(const Node& node);

// Calls `read` with each action of a list, which may not have one twice.
void read_action_list(const Node& node, const Names& names, const std::function<void(Rule, const Node&)>& read);

}  // namespace dust
