#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "dsl/lua/shape.hpp"
#include "dsl/values/vocabulary.hpp"
#include "engine/state.hpp"
#include "engine/verbs.hpp"

struct lua_State;

namespace dust {

inline constexpr auto kHeldWords = word_list("land", "sea", "centres", "vk", "capitals");

// What the variables and functions of an expression look at.
struct LuaContext {
    explicit LuaContext(const Game& played);

    const Game* game;
    Vocabulary areas;
    Vocabulary units;
    Vocabulary players{msg("noun.player")};  // with "neutral"
    Vocabulary groups{msg("noun.group")};
    Vocabulary holdings{msg("noun.holding")};
    ExpressionContext context;
};

// Every name that an expression may use.
const std::vector<std::string_view>& global_names();

struct GlobalShape {
    LuaShape value{};  // of a variable, or that a function gives
    bool is_function = false;
    bool walks_a_list = false;  // it hands each item of its first argument to its second
};
// Null for any other name.
const GlobalShape* find_global(std::string_view name);

// Those of `action`, for any of these verbs. One that is not always there may be nil.
FieldShapes action_fields(const Verbs& verbs);
// Those of a battle, a card or a shot. Any other shape has none.
FieldShapes record_fields(const LuaShape& record);

// Makes those names, and no others, the globals of a Lua state. The lua_context must outlive it.
void install_globals(lua_State* lua, LuaContext& lua_context);

}  // namespace dust
