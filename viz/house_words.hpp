#pragma once

#include <string_view>

#include "engine/ruleset.hpp"
#include "viz/look.hpp"
#include "words/message.hpp"

// What figures and pages say of house rules, beside their authors' texts.
namespace dust {

// When a trigger runs, who may take an action and how often, or what a permit waives. Empty for other rules.
Message occasion_of(const HouseRule& rule);

// Whether a rule can be told only in Lua, since its author gave it no text.
bool lacks_text(Rule rule, const Ruleset& rules);
// For players, such a rule is only said to be there, and a few built-in ones are told as they are played at a table.
Message sentence_for(Readers readers, Rule rule, const Ruleset& rules);

// Whether the `do` of a rule names an effect, such as "strike".
bool has_effect(const HouseRule& rule, std::string_view effect);

// The first `most` items, and then how many more there are.
std::vector<Message> at_most(std::size_t most, std::vector<Message> items);

}  // namespace dust
