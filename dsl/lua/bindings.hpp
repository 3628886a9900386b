#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "dsl/values/vocabulary.hpp"
#include "engine/state.hpp"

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

// Makes those names, and no others, the globals of a Lua state. The lua_context must outlive it.
void install_globals(lua_State* lua, LuaContext& lua_context);

}  // namespace dust
