#pragma once

#include <memory>

#include "dsl/lua/expression.hpp"
#include "engine/interpreter.hpp"

namespace dust {

// Why Lua does not take the code as one expression. Empty if it does.
Message lua_syntax_error(std::string_view code);

// Throws InputError for bad syntax or an unknown variable. It needs no game.
void check_syntax(const Expression& expression);

// Evaluates expressions in a sandbox, and throws each problem as an InputError at the expression's place.
// It starts Lua only when it is first asked something.
std::unique_ptr<Interpreter> lua_interpreter();

}  // namespace dust
