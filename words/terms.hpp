#pragma once

#include <string_view>
#include <vector>

#include "engine/catalogue.hpp"
#include "engine/invariant_catalogue.hpp"
#include "engine/parameters.hpp"
#include "engine/ruleset.hpp"
#include "words/message.hpp"

// A ruleset in words: its units and its rules.
namespace dust {

// Messages about files use the names that the files do. Figures and books use labels.
enum class Naming : std::uint8_t { Declared, Labels };

// "tank". A unit that a user has named or labelled keeps that word.
Message unit_name(const UnitType& type, Naming naming = Naming::Declared);
// "2 tanks", or "2 × walker" where the plural is not known.
Message unit_count(const UnitType& type, std::int64_t count, Naming naming = Naming::Declared);
// "N tanks"
Message unit_count(const UnitType& type, const Message& count, Naming naming = Naming::Declared);
// "2 tanks and 1 mech", or "no units".
Message units_in_words(const Units& units, const Ruleset& rules, Naming naming = Naming::Declared);

// A text of the ruleset in the reader's language, with the number for each `{name}` that it defines.
Message house_text(const std::string& text, const Translations& translations, const Ruleset& rules);
Message counter_name(const Counter& counter, Naming naming = Naming::Declared);

// With the numbers and options of `rules`. A house rule keeps the words of its author.
Message sentence(Rule rule, const Ruleset& rules, Naming naming = Naming::Declared);
Message sentence(const InvariantInfo& invariant);

// "that unspent points are lost"
Message clause_in_words(const Clause& clause);
// "core", or "core, partly assumed".
Message source_in_words(Rule rule, const Ruleset& rules);
// "in the aid under PRODUZIONE", then each clause that has another source: "assumed: that unspent points are lost".
std::vector<Message> source_notes(Rule rule);

// Those that belong to a rule, and those that its sentence states.
std::vector<const Parameter*> parameters_of(Rule rule);
// Those whose keys stand as placeholders in an entry of the catalogues, and that entry with their values.
std::vector<const Parameter*> parameters_stated_in(std::string_view id);
Message with_parameters(std::string_view group, std::string_view word, const Ruleset& rules);
// "20", "shared", "1 tank and 1 mech", "45 cards". Options are the words that a file has for them.
Message value_in_words(const Parameter& parameter, const Ruleset& rules, Naming naming = Naming::Declared);

}  // namespace dust
