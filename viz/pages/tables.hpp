#pragma once

#include "dsl/model/scenario.hpp"
#include "viz/pages/book.hpp"
#include "viz/words/words.hpp"

// The tables of the rulebook, each with the words that introduce it.
namespace dust {

void add_sources(Book& book, const Tongue& say);
void add_units(Book& book, const Ruleset& rules, const Tongue& say);
// From the standard rules.
void add_changes(Book& book, const Ruleset& rules, const Tongue& say);
// Returns the first error in an expression that kept a chance from being worked out.
std::optional<InputError> add_odds(Book& book, const SharedRules& rules, const Tongue& say);

}  // namespace dust
