#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "dsl/lua/lua_api.hpp"
#include "dsl/lua/script_error.hpp"

namespace dust {

// A Lua state with no library open, and with caps on instructions and memory.
class Sandbox {
public:
    Sandbox();
    ~Sandbox() { lua_close(lua_); }
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    lua_State* lua() const { return lua_; }

    // Pushes the function that runs some statements. Throws ScriptError if they do not compile.
    void load(std::string_view statements, bool is_definition = false);
    // Whether code that was loaded as a definition is among the callers.
    static bool is_in_a_definition(lua_State* lua);
    // Calls the function on the stack with a fresh allowance, and leaves its first result. Throws ScriptError.
    void call();

    // Counts work against the running call's allowance, and throws ScriptError once that is used up.
    static void charge(lua_State* lua, int instructions);

    // Every function that Lua calls goes through this. A C build of Lua raises its errors by `longjmp`, which runs no
    // destructor, and lets no exception through. So ours throw, and the error is raised here, once they have unwound.
    // For the same reason, they hold nothing that has a destructor while they call into Lua.
    template <int (*Function)(lua_State*)>
    static int guarded(lua_State* lua) {
        try {
            return Function(lua);
        } catch (const std::exception&) {
            of(lua).thrown_ = std::current_exception();
        }
        lua_pushnil(lua);
        return lua_error(lua);
    }

private:
    static Sandbox& of(lua_State* lua);
    [[noreturn]] void fail();
    static void* allocate(void* self, void* block, std::size_t old_size, std::size_t new_size);

    std::size_t bytes_in_use_ = 0;
    std::size_t bytes_taken_ = 0;  // by the running call
    int instructions_ = 0;
    bool running_ = false;
    std::exception_ptr thrown_;
    lua_State* lua_;
};

inline void push_text(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

// A key, or the name of its type if it is no text.
std::string_view key_at(lua_State* lua, int index);
// The one of `keys` that is `wanted` in some letter case. Throws ScriptError if there is none.
std::string_view spelling_among(std::vector<std::string_view> keys, std::string_view wanted, const Message& noun);

// Replaces the table on top of the stack with a view of it that cannot be changed. Reading a key
// that a record lacks is an error.
enum class Sealed : std::uint8_t { List, Record, Math };
void seal(lua_State* lua, Sealed kind);

// Gives the table on top of the stack a __newindex that refuses every change.
void refuse_changes(lua_State* lua);

}  // namespace dust
