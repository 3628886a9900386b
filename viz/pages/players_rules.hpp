#pragma once

#include "viz/pages/book.hpp"
#include "viz/pages/chapters.hpp"
#include "words/language.hpp"

// The rules as a player reads them: in prose and lists under headings, with no ID, source or Lua.
namespace dust {

void add_rules_for_players(Book& book, Chapter chapter, const Ruleset& rules, Language say);
void add_changes_for_players(Book& book, const Ruleset& rules, Language say);
void add_glossary(Book& book, Language say);

}  // namespace dust
