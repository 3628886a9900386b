#pragma once

#include <optional>

#include "checkers/parallel.hpp"
#include "dsl/model/scenario.hpp"
#include "viz/pages/book.hpp"
#include "words/language.hpp"

namespace dust {

// The rulebook's tables of exact chances. Returns the first error in an expression that kept one from being worked out.
// `progress` is required, and its numbers are those of one battle.
std::optional<Diagnostic> add_odds(Book& book, const SharedRules& rules, Language say, const Progress& progress);

}  // namespace dust
