#pragma once

#include "engine/ruleset.hpp"
#include "viz/look.hpp"
#include "viz/pages/book.hpp"
#include "words/language.hpp"

// The tables that describe a ruleset, each with the words that introduce it.
namespace dust {

Message abilities_of(const UnitType& unit, const Ruleset& rules);
// Its terrain, its numbers and its abilities.
Message unit_in_words(const UnitType& unit, const Ruleset& rules);
// Which of the numbers that a player sees have no known source. Empty if the ruleset settles them all.
Message assumed_values(const Ruleset& rules);

void add_sources(Book& book, Language say);
void add_units(Book& book, const Ruleset& rules, Language say);
// These two add nothing if the ruleset has none.
void add_counters(Book& book, const Ruleset& rules, Language say, Readers readers);
void add_card_abilities(Book& book, const Ruleset& rules, Language say);
// From the standard rules.
void add_changes(Book& book, const Ruleset& rules, Language say);

}  // namespace dust
