#include "dsl/lua/sandbox.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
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
// Lua's messages start with the name of the chunk, less its first character.
constexpr std::string_view kChunkName = "=expression";
constexpr std::string_view kDefinitionName = "=expression, defined";

std::string_view text_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, index, &size);
    return {text, size};
}

int index_list(lua_State* lua) {
    if (lua_type(lua, 2) != LUA_TNUMBER) {
        throw ScriptError(msg("lua.list-has-no-fields"));
    }
    lua_rawget(lua, lua_upvalueindex(1));
    return 1;
}

int index_record(lua_State* lua) {
    const int table = lua_upvalueindex(1);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, table) != LUA_TNIL) {
        return 1;
    }
    const std::string_view wanted = key_at(lua, 2);
    std::vector<std::string_view> keys;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (same_word(keys.emplace_back(text_at(lua, -2)), wanted)) {
            return 1;
        }
    }
    std::sort(keys.begin(), keys.end());
    const auto kind = static_cast<Sealed>(lua_tointeger(lua, lua_upvalueindex(2)));
    throw ScriptError(unknown_word(kind == Sealed::Math ? msg("noun.math-field") : msg("noun.field"), wanted, keys));
}

int length_of_list(lua_State* lua) {
    lua_pushinteger(lua, static_cast<lua_Integer>(lua_rawlen(lua, lua_upvalueindex(1))));
    return 1;
}

int count_batch(lua_State* lua) {
    Sandbox::charge(lua, kBatch);
    return 0;
}

int refuse_change(lua_State* /*lua*/) {
    throw ScriptError(msg("lua.changes"));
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

Sandbox& Sandbox::of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Sandbox*>(self);
}

void Sandbox::charge(lua_State* lua, int instructions) {
    if ((of(lua).instructions_ += instructions) > kMaxInstructions) {
        throw ScriptError(msg("limit.instructions", {{"limit", kMaxInstructions / 1'000'000}}));
    }
}

void Sandbox::load(std::string_view statements, bool is_definition) {
    const std::string_view name = is_definition ? kDefinitionName : kChunkName;
    if (luaL_loadbufferx(lua_, statements.data(), statements.size(), name.data(), "t") != LUA_OK) {
        fail();
    }
}

bool Sandbox::is_in_a_definition(lua_State* lua) {
    lua_Debug frame;
    for (int level = 1; lua_getstack(lua, level, &frame) != 0; ++level) {
        charge(lua, level);  // Lua finds each frame from the top
        if (lua_getinfo(lua, "S", &frame) != 0 && frame.source == kDefinitionName) {
            return true;
        }
    }
    return false;
}

void Sandbox::call() {
    bytes_taken_ = 0;
    instructions_ = 0;
    lua_sethook(
        lua_, [](lua_State* lua, lua_Debug*) { guarded<count_batch>(lua); }, LUA_MASKCOUNT, kBatch);
    running_ = true;
    const int status = lua_pcall(lua_, 0, 1, 0);
    running_ = false;
    if (thrown_) {
        std::rethrow_exception(std::exchange(thrown_, nullptr));
    }
    if (status == LUA_ERRMEM) {
        throw ScriptError(msg("limit.script-memory"));
    }
    if (status != LUA_OK) {
        fail();
    }
}

void Sandbox::fail() {
    std::string_view message = lua_type(lua_, -1) == LUA_TSTRING ? text_at(lua_, -1) : "";
    // Lua's own position is within the expression; the caller gives the one in the file.
    if (const std::size_t end = message.find(": ");
        message.starts_with(kChunkName.substr(1)) && end != std::string_view::npos) {
        message.remove_prefix(end + 2);
    }
    throw ScriptError(lua_complaint_in_words(message));
}

std::string_view key_at(lua_State* lua, int index) {
    return lua_isstring(lua, index) != 0 ? text_at(lua, index) : luaL_typename(lua, index);
}

std::string_view spelling_among(std::vector<std::string_view> keys, std::string_view wanted, const Message& noun) {
    auto found = std::find(keys.begin(), keys.end(), wanted);
    if (found == keys.end()) {
        found = std::find_if(keys.begin(), keys.end(), [&](std::string_view key) { return same_word(key, wanted); });
    }
    if (found == keys.end()) {
        std::sort(keys.begin(), keys.end());
        keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
        throw ScriptError(unknown_word(noun, wanted, keys));
    }
    return *found;
}

void refuse_changes(lua_State* lua) {
    lua_pushcfunction(lua, Sandbox::guarded<refuse_change>);
    lua_setfield(lua, -2, "__newindex");
}

void seal(lua_State* lua, Sealed kind) {
    const bool list = kind == Sealed::List;
    const int table = lua_gettop(lua);
    lua_newuserdatauv(lua, 0, 0);
    lua_createtable(lua, 0, 4);
    lua_pushvalue(lua, table);
    lua_pushinteger(lua, index_of(kind));
    lua_pushcclosure(lua, list ? Sandbox::guarded<index_list> : Sandbox::guarded<index_record>, 2);
    lua_setfield(lua, -2, "__index");
    lua_pushstring(lua, list ? "list" : "record");
    lua_setfield(lua, -2, "__name");
    if (list) {
        lua_pushvalue(lua, table);
        lua_pushcclosure(lua, length_of_list, 1);
        lua_setfield(lua, -2, "__len");
    }
    refuse_changes(lua);
    lua_setmetatable(lua, -2);
    lua_remove(lua, table);
}

}  // namespace dust
