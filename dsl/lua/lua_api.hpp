#pragma once

// The one place that includes Lua: 5.4 or 5.5, compiled as C++ or as C.
// The C build raises an error with longjmp, which runs no destructors.
#ifdef DUSTCHECK_LUA_C_BUILD
extern "C" {
#endif
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#ifdef DUSTCHECK_LUA_C_BUILD
}
#endif

static_assert(LUA_VERSION_NUM == 504 || LUA_VERSION_NUM == 505, "dustcheck needs the headers of Lua 5.4 or 5.5");

namespace dust {

inline lua_State* new_lua_state(lua_Alloc allocate, void* owner) {
#if LUA_VERSION_NUM >= 505
    return lua_newstate(allocate, owner, luaL_makeseed(nullptr));
#else
    return lua_newstate(allocate, owner);
#endif
}

}  // namespace dust
