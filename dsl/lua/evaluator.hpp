#pragma once

#include <memory>

#include "dsl/lua/expression.hpp"
#include "engine/interpreter.hpp"

namespace dust {

// A `do` is statements.
enum class Syntax : std::uint8_t { Expression, Statements };

// Why Lua does not take the code. Empty if it does.
Message lua_syntax_error(std::string_view code, Syntax syntax = Syntax::Expression);

// Throws InputError for bad syntax. Names wait for the finished ruleset: see names.hpp.
void check_syntax(const Expression& expression, Syntax syntax = Syntax::Expression);

// Evaluates expressions in a sandbox, and throws each problem as an InputError at the expression's place.
// It starts Lua only when it is first asked something.
std::unique_ptr<Interpreter> lua_interpreter();

}  // namespace dust
