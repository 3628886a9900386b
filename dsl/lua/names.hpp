#pragma once

#include <optional>
#include <string_view>

#include "dsl/lua/expression.hpp"
#include "dsl/lua/tree.hpp"
#include "engine/ruleset.hpp"

// The names in an expression, which only the finished ruleset can explain.
namespace dust {

// What an expression is to its ruleset. All are null for one that is no part of it.
struct Belonging {
    const HouseRule* rule = nullptr;
    const Definition* definition = nullptr;
    bool is_script = false;
};
Belonging belonging_of(const Ruleset& rules, const Expression& expression);

// Of an expression, a `do` or the body of a definition. Nothing, for code that Lua refuses.
std::optional<Tree> tree_of(const Ruleset& rules, const Expression& expression);

// Null if there is none.
const Definition* find_definition(const Ruleset& rules, std::string_view name);
const Counter* find_counter(const Ruleset& rules, std::string_view name);

// The defined functions that an expression names, and those that they name in turn.
std::vector<const Definition*> functions_reached(const Ruleset& rules, const Expression& expression);

// Throws InputError for an unknown variable or counter, and for an effect outside a `do`.
void check_names(const Ruleset& rules, const Expression& expression);

Message unknown_counter(const Ruleset& rules, std::string_view name);
// How the counter is to be written.
Message wrong_indices(const Counter& counter);

}  // namespace dust
