#pragma once

#include <optional>

#include "dsl/model/scenario.hpp"
#include "viz/pages/book.hpp"
#include "words/language.hpp"

namespace dust {

// The rulebook's tables of exact chances. Returns the first error in an expression that kept one from being worked out.
std::optional<InputError> add_odds(Book& book, const SharedRules& rules, Language say);

}  // namespace dust
