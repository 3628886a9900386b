#include "dsl/lua/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "words/text.hpp"

namespace dust {
namespace {

constexpr int kBatch = 1'000;
constexpr int kMaxInstructions = 20'000'000;
constexpr std::size_t kMaxBytesInUse = std::size_t{64} << 20;
// One instruction can copy or compare a whole string, so these two bound the time as much as the memory.
constexpr std::size_t kMaxBytesTaken = std::size_t{256} << 20;
constexpr std::size_t kMaxStringBytes = 4'096;
constexpr std::string_view kChunkName = "expression";

std::string_view text_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, index, &size);
    return {text, size};
}

int index_list(lua_State* lua) {
    if (lua_type(lua, 2) != LUA_TNUMBER) {
        raise_error(lua, "a list has no fields; take an item by its number, as in players[1], or count them with #");
    }
    lua_rawget(lua, lua_upvalueindex(1));
    return 1;
}

int index_record(lua_State* lua) {
    const int table = lua_upvalueindex(1);
    lua_pushvalue(lua, 2);
    // A light userdata marks a field that may be named, and has no value here.
    const auto results = [lua] { return lua_islightuserdata(lua, -1) ? 0 : 1; };
    if (lua_rawget(lua, table) != LUA_TNIL) {
        return results();
    }
    const std::string_view wanted = lua_isstring(lua, 2) != 0 ? text_at(lua, 2) : luaL_typename(lua, 2);
    std::vector<std::string_view> keys;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (same_word(keys.emplace_back(text_at(lua, -2)), wanted)) {
            return results();
        }
    }
    std::sort(keys.begin(), keys.end());
    raise_error(lua, unknown_word(text_at(lua, lua_upvalueindex(2)), wanted, keys));
}

int length_of_list(lua_State* lua) {
    lua_pushinteger(lua, static_cast<lua_Integer>(lua_rawlen(lua, lua_upvalueindex(1))));
    return 1;
}

int refuse_change(lua_State* lua) {
    raise_error(lua, "an expression can change only its own 'local' variables");
}

}  // namespace

Sandbox::Sandbox() : lua_(new_lua_state(allocate, this)) {
    if (lua_ == nullptr) {
        throw std::bad_alloc();
    }
}

void* Sandbox::allocate(void* self, void* block, std::size_t old_size, std::size_t new_size) {
    auto& sandbox = *static_cast<Sandbox*>(self);
    const std::size_t held = block == nullptr ? 0 : old_size;
    if (new_size == 0) {
        std::free(block);
        sandbox.bytes_in_use_ -= held;
        return nullptr;
    }
    if (sandbox.running_ && new_size > held) {
        // For a new object, Lua passes its type in place of the old size.
        const bool long_string = block == nullptr && old_size == LUA_TSTRING && new_size > kMaxStringBytes;
        sandbox.bytes_taken_ += new_size;
        if (long_string || sandbox.bytes_taken_ > kMaxBytesTaken || sandbox.bytes_in_use_ + new_size > kMaxBytesInUse) {
            return nullptr;
        }
    }
    void* resized = std::realloc(block, new_size);
    sandbox.bytes_in_use_ += resized == nullptr ? 0 : new_size - held;
    return resized;
}

void Sandbox::charge(lua_State* lua, int instructions) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    if ((static_cast<Sandbox*>(self)->instructions_ += instructions) > kMaxInstructions) {
        raise_error(lua, fmt::format("it passes the limit of {} million instructions", kMaxInstructions / 1'000'000));
    }
}

bool Sandbox::load(std::string_view expression) {
    const std::string chunk = fmt::format("return {}", expression);
    return luaL_loadbufferx(lua_, chunk.data(), chunk.size(), fmt::format("={}", kChunkName).c_str(), "t") == LUA_OK;
}

bool Sandbox::call() {
    bytes_taken_ = 0;
    instructions_ = 0;
    lua_sethook(
        lua_, [](lua_State* lua, lua_Debug*) { charge(lua, kBatch); }, LUA_MASKCOUNT, kBatch);
    running_ = true;
    const int status = lua_pcall(lua_, 0, 1, 0);
    running_ = false;
    if (status == LUA_ERRMEM) {
        lua_pop(lua_, 1);
        push_text(lua_, "it passes the limit on memory");
    }
    return status == LUA_OK;
}

std::string Sandbox::pop_error() {
    std::string_view message = lua_isstring(lua_, -1) != 0 ? text_at(lua_, -1) : "it cannot be evaluated";
    // Lua's own position is within the expression; the caller gives the one in the file.
    if (const std::size_t end = message.find(": "); message.starts_with(kChunkName) && end != std::string_view::npos) {
        message.remove_prefix(end + 2);
    }
    std::string reason(message);
    lua_pop(lua_, 1);
    return reason;
}

void raise_error(lua_State* lua, const std::string& message) {
    push_text(lua, shortened(message, kMaxStringBytes / 2));
    lua_error(lua);
    std::abort();  // lua_error does not return, but is not declared so
}

void refuse_changes(lua_State* lua) {
    lua_pushcfunction(lua, refuse_change);
    lua_setfield(lua, -2, "__newindex");
}

void seal(lua_State* lua, const char* noun) {
    const int table = lua_gettop(lua);
    lua_newuserdatauv(lua, 0, 0);
    lua_createtable(lua, 0, 4);
    lua_pushvalue(lua, table);
    lua_pushstring(lua, noun);
    lua_pushcclosure(lua, noun == nullptr ? index_list : index_record, 2);
    lua_setfield(lua, -2, "__index");
    lua_pushstring(lua, noun == nullptr ? "list" : "record");
    lua_setfield(lua, -2, "__name");
    if (noun == nullptr) {
        lua_pushvalue(lua, table);
        lua_pushcclosure(lua, length_of_list, 1);
        lua_setfield(lua, -2, "__len");
    }
    refuse_changes(lua);
    lua_setmetatable(lua, -2);
    lua_remove(lua, table);
}

}  // namespace dust
