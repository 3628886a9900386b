#include "dsl/lua/call.hpp"

#include <algorithm>
#include <cmath>

#include "engine/effects.hpp"
#include "words/narrator.hpp"

namespace dust {

int Call::argument(int index, const LuaNames& names) const {
    if (lua_type(lua_, index) != LUA_TSTRING) {
        throw ScriptError(msg("lua.wants-name", {{"position", index}, {"function", name_}, {"type", type_at(index)}}));
    }
    const std::string_view name = key_at(lua_, index);
    const std::optional<int> id = names.find(name);
    if (!id) {
        throw ScriptError(msg("lua.given-unknown", {{"function", name_}, {"complaint", names.complain_of(name)}}));
    }
    return *id;
}

const AreaSet& Call::group() const {
    static constexpr AreaSet kLacking;
    if (lua_type(lua_, 2) == LUA_TSTRING) {
        const std::string_view name = key_at(lua_, 2);
        if (const std::optional<int> id = lua_context_.groups.find(name)) {
            return map().groups[*id].areas;
        }
        if (lua_context_.may_be_a_lacking_group(name)) {
            return kLacking;
        }
    }
    return map().groups[argument(2, lua_context_.groups)].areas;
}

int Call::amount(int index) const {
    if (lua_type(lua_, index) != LUA_TNUMBER) {
        throw ScriptError(msg("lua.wants-number", {{"function", name_}, {"type", type_at(index)}}));
    }
    const double value = lua_tonumber(lua_, index);
    if (std::isnan(value)) {
        throw ScriptError(msg("lua.given-nan", {{"function", name_}}));
    }
    return static_cast<int>(std::clamp<double>(std::floor(value), -kMaxCount, kMaxCount));
}

Effects& Call::effects() const {
    if (lua_context_.effects == nullptr || Sandbox::is_in_a_definition(lua_)) {
        throw ScriptError(msg("lua.effect-outside-do", {{"name", name_}}));
    }
    // Each change is an event, and this bounds their number.
    constexpr int kInstructionsPerChange = 32;
    Sandbox::charge(lua_, kInstructionsPerChange);
    return *lua_context_.effects;
}

void Call::fail(const EffectMistake& mistake) const {
    throw ScriptError(msg("lua.mistake", {{"name", name_}, {"reason", Narrator(game()).particulars(mistake.what)}}));
}

}  // namespace dust
