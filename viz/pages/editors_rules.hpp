#pragma once

#include <map>

#include "viz/pages/book.hpp"
#include "viz/pages/chapters.hpp"
#include "viz/pages/examples.hpp"
#include "words/language.hpp"

namespace dust {

// The number of each example that the book prints.
using ExampleNumbers = std::map<const Result*, int>;

// One by one, each with its ID, its source, its Lua and its examples. Those that are not in force come last.
void add_rules_for_editors(Book& book, Chapter chapter, const Ruleset& rules, const WorkedExamples& examples,
                           const ExampleNumbers& numbers, Language say);

}  // namespace dust
