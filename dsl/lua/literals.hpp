#pragma once

#include <string>
#include <vector>

#include "dsl/lua/expression.hpp"
#include "engine/game.hpp"

namespace dust {

struct ResolvedStrings {
    std::string code;                     // with each string spelt as its name was declared
    std::vector<std::string> undeclared;  // areas or groups of a shared ruleset that this map lacks
};

// Every string in an expression is a name or a keyword. Throws InputError for one that is neither.
ResolvedStrings resolve_strings(const Game& game, const Expression& expression);

// The same, with a warning for each name that is let by because another map may have it.
void warn_of_undeclared(const Game& game, const Expression& expression);

}  // namespace dust
