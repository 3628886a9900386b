#pragma once

#include <optional>

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/sandbox.hpp"

namespace dust {

struct EffectMistake;

// One call from Lua: its arguments, the lua_context, and ways to give a result.
class Call {
public:
    explicit Call(lua_State* lua, std::string_view name = {})
        : lua_(lua), lua_context_(**static_cast<LuaContext**>(lua_getextraspace(lua))), name_(name) {}

    lua_State* lua() const { return lua_; }
    std::string_view name() const { return name_; }
    const Game& game() const { return *lua_context_.game; }
    const Map& map() const { return game().map(); }
    const ExpressionContext& context() const { return lua_context_.context; }
    const State& state() const { return *context().state; }
    LuaContext& lua_context() const { return lua_context_; }

    bool has(int index) const { return !lua_isnoneornil(lua_, index); }
    Message type_at(int index) const { return lua_type_in_words(luaL_typename(lua_, index)); }
    int argument(int index, const LuaNames& names) const;
    AreaId area(int index = 1) const { return argument(index, lua_context_.areas); }
    UnitId unit(int index) const { return argument(index, lua_context_.units); }
    // Or kNeutral, or kNobody.
    PlayerId player(int index = 1) const { return argument(index, lua_context_.players); }
    // In the second argument.
    const AreaSet& group() const;
    Card card(int index) const;
    // Rounded down, and within kMaxCount either way.
    int amount(int index) const;
    // Of the unit in the second argument, or of all.
    int count_of(const Units& units) const { return lua_gettop(lua_) < 2 ? units.total() : units[unit(2)]; }
    // Throws ScriptError outside a `do`.
    Effects& effects() const;
    // Throws ScriptError.
    [[noreturn]] void fail(const EffectMistake& mistake) const;

    void give(std::int64_t number) const { lua_pushinteger(lua_, number); }
    void give(int number) const { lua_pushinteger(lua_, number); }
    void give(bool truth) const { lua_pushboolean(lua_, truth ? 1 : 0); }
    void give(std::string_view text) const { push_text(lua_, text); }
    void give(const std::string& text) const { push_text(lua_, text); }
    void give(Kept kept) const { lua_rawgeti(lua_, LUA_REGISTRYINDEX, lua_context_.kept[index_of(kept)]); }
    void give(const Units& units) const { give_view(units, Kept::Units); }
    // Equal cards are one value.
    void give(const Card& card) const;
    void give_nil() const { lua_pushnil(lua_); }

    // A copy of the value, whose fields are worked out by a metatable when they are read.
    template <class T>
    void give_view(const T& value, Kept metatable) const {
        static_assert(std::is_trivially_destructible_v<T>);
        new (lua_newuserdatauv(lua_, sizeof value, 0)) T(value);
        give(metatable);
        lua_setmetatable(lua_, -2);
    }
    // In a function of that metatable.
    template <class T>
    const T& viewed() const {
        return *static_cast<const T*>(lua_touserdata(lua_, 1));
    }

    // `value_of` gives each item from its number.
    template <class Ids, class ValueOf>
    void give_list(const Ids& ids, ValueOf value_of) const {
        open_record();
        int position = 0;
        for (const int id : ids) {
            set_item(++position, std::invoke(value_of, game(), id));
        }
        close_list();
    }
    template <class Test>
    void give_players(Test test) const {
        give_list(AreaSet::where(game().player_count(), test), &Game::player_name);
    }

    // A record is made by `open_record`, then `set` for each field, then `close_record`.
    void open_record() const { lua_newtable(lua_); }
    void close_record() const { seal(lua_, Sealed::Record); }
    template <class T>
    void set(const char* key, const T& value) const {
        give(value);
        lua_setfield(lua_, -2, key);
    }
    // A list is made likewise, by `set_item` from 1 up and `close_list`.
    template <class T>
    void set_item(int position, const T& value) const {
        give(value);
        lua_rawseti(lua_, -2, position);
    }
    void close_list() const { seal(lua_, Sealed::List); }

private:
    lua_State* lua_;
    LuaContext& lua_context_;
    std::string_view name_;
};

std::vector<Binding> reader_bindings();
std::vector<Binding> effect_bindings();

// These give the field that the second argument names, of what the first stands for.
void give_action_field(const Call& call);
void give_sent(const Call& call);
void give_battle_field(const Call& call);
void give_units_field(const Call& call);
void give_counter(const Call& call);
void give_counter_entry(const Call& call);
// These assign the third argument to it.
void assign_counter(const Call& call);
void assign_counter_entry(const Call& call);

// Those of every verb. Any of them may be read, and is nil where the verb lacks it.
const std::vector<std::string_view>& action_field_names();
// "none" for a card that has none.
std::string_view ability_of(const Ruleset& rules, const Card& card);

}  // namespace dust
