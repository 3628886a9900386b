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

// The game's own spelling, if a string is both one of its names and a later keyword that is spelt otherwise.
std::string_view name_over_keyword(const Game& game, std::string_view text);

// Whether a string is a name of the game or a keyword. With no game, only keywords are known.
bool is_declared(const Game* game, std::string_view text);

// Whether a string in the code is that name.
bool has_string(std::string_view code, std::string_view name);

// A number as it is written. A minus sign before it is no part of it.
struct Numeral {
    std::string_view text;  // it points into the code
    double value = 0;
};
std::vector<Numeral> numerals_in(std::string_view code);

}  // namespace dust
