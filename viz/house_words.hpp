#pragma once

#include <string_view>

#include "engine/ruleset.hpp"
#include "words/message.hpp"

// What figures and pages say of house rules, beside their authors' texts.
namespace dust {

// When a trigger runs, who may take an action and how often, or what a permit waives. Empty for other rules.
Message occasion_of(const HouseRule& rule);

// Whether the `do` of a rule names an effect, such as "strike".
bool has_effect(const HouseRule& rule, std::string_view effect);

// The first `most` items, and then how many more there are.
std::vector<Message> at_most(std::size_t most, std::vector<Message> items);

}  // namespace dust
