#pragma once

#include "engine/ruleset.hpp"
#include "viz/pages/book.hpp"
#include "words/language.hpp"

// The tables that describe a ruleset, each with the words that introduce it.
namespace dust {

void add_sources(Book& book, Language say);
void add_units(Book& book, const Ruleset& rules, Language say);
// These two add nothing if the ruleset has none.
void add_counters(Book& book, const Ruleset& rules, Language say);
void add_card_abilities(Book& book, const Ruleset& rules, Language say);
// From the standard rules.
void add_changes(Book& book, const Ruleset& rules, Language say);

}  // namespace dust
