#pragma once

#include <exception>
#include <string_view>
#include <utility>

#include "words/message.hpp"

namespace dust {

// Why an expression cannot be compiled or evaluated. Whoever catches it knows the expression's place.
struct ScriptError : std::exception {
    explicit ScriptError(Message why) : reason(std::move(why)) {}

    Message reason;
};

// "a number", from Lua's name for the type.
Message lua_type_in_words(std::string_view type);
// One of Lua's own complaints, which are English text.
Message lua_complaint_in_words(std::string_view complaint);

}  // namespace dust
