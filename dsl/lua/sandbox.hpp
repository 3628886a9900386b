#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "dsl/lua/lua_api.hpp"

namespace dust {

// A Lua state with no library open, and with caps on instructions and memory.
class Sandbox {
public:
    Sandbox();
    ~Sandbox() { lua_close(lua_); }
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    lua_State* lua() const { return lua_; }

    // Pushes the function that evaluates an expression. False, with the reason pushed, if it does not compile.
    bool load(std::string_view expression);

    // Calls the function on the stack with a fresh allowance, and leaves its first result.
    // False, with the reason pushed, if it fails.
    bool call();

    // Pops the reason for a failure, and words it for a user.
    std::string pop_error();

    // Counts work against the running call's allowance, and raises an error once that is used up.
    static void charge(lua_State* lua, int instructions);

private:
    static void* allocate(void* self, void* block, std::size_t old_size, std::size_t new_size);

    std::size_t bytes_in_use_ = 0;
    std::size_t bytes_taken_ = 0;  // by the running call
    int instructions_ = 0;
    bool running_ = false;
    lua_State* lua_;
};

// Raises a Lua error. C++ exceptions would lose their message on the way through Lua.
[[noreturn]] void raise_error(lua_State* lua, const std::string& message);

inline void push_text(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

// Replaces the table on top of the stack with a view of it that cannot be changed. With a `noun`, reading a key that
// the table lacks is an error about an unknown one of those. Without one it is a list.
void seal(lua_State* lua, const char* noun);

// Gives the table on top of the stack a __newindex that refuses every change.
void refuse_changes(lua_State* lua);

}  // namespace dust
