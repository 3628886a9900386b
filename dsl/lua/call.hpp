#pragma once

#include <optional>

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/sandbox.hpp"
#include "engine/state_fields.hpp"

namespace dust {

inline constexpr std::array kCardNumbers{std::pair("combat", &Card::combat), std::pair("movement", &Card::movement),
                                         std::pair("production", &Card::production), std::pair("stars", &Card::stars)};

// One call from Lua: its arguments, the lua_context, and ways to give a result.
class Call {
public:
    Call(lua_State* lua, const LuaContext& lua_context, std::string_view name)
        : lua_(lua), lua_context_(lua_context), name_(name) {}

    const Game& game() const { return *lua_context_.game; }
    const Map& map() const { return game().map(); }
    const State& state() const { return *lua_context_.context.state; }
    const LuaContext& lua_context() const { return lua_context_; }

    int argument(int index, const Vocabulary& names) const {
        if (lua_type(lua_, index) != LUA_TSTRING) {
            throw ScriptError(msg(
                "lua.wants-name",
                {{"position", index}, {"function", name_}, {"type", lua_type_in_words(luaL_typename(lua_, index))}}));
        }
        const std::string_view name = lua_tostring(lua_, index);
        const std::optional<int> id = names.find(name);
        if (!id) {
            throw ScriptError(msg("lua.given-unknown", {{"function", name_}, {"complaint", names.complain_of(name)}}));
        }
        return *id;
    }
    AreaId area() const { return argument(1, lua_context_.areas); }
    PlayerId holder() const {
        Sandbox::charge(lua_, game().area_count() / 4);  // most questions about a player look at every area
        return argument(1, lua_context_.players);
    }
    const AreaSet& group() const { return map().groups[argument(2, lua_context_.groups)].areas; }
    // Of the unit in the second argument, or of all.
    int count_of(const Units& units) const {
        return lua_gettop(lua_) < 2 ? units.total() : units[argument(2, lua_context_.units)];
    }

    void give(std::int64_t number) const { lua_pushinteger(lua_, number); }
    void give(int number) const { lua_pushinteger(lua_, number); }
    void give(bool truth) const { lua_pushboolean(lua_, truth ? 1 : 0); }
    void give(std::string_view text) const { push_text(lua_, text); }

    void give_nil() const { lua_pushnil(lua_); }

    template <class Ids, class NameOf>
    void give_list(const Ids& ids, NameOf name_of) const {
        open_record();
        int position = 0;
        for (const int id : ids) {
            set_item(++position, (game().*name_of)(id));
        }
        close_list();
    }
    template <class Test>
    void give_players(Test test) const {
        give_list(AreaSet::where(game().player_count(), test), &Game::player_name);
    }

    // A record is made by `open_record`, then `set` or `set_absent` for each field, then `close_record`.
    void open_record() const { lua_newtable(lua_); }
    void close_record(Sealed kind = Sealed::Record) const { seal(lua_, kind); }
    // A list is made likewise, by `set_item` from 1 up and `close_list`.
    void set_item(int position, std::string_view name) const {
        give(name);
        lua_rawseti(lua_, -2, position);
    }
    void close_list() const { seal(lua_, Sealed::List); }

    // Each key is a literal or a std::string, so a zero byte follows it.
    template <class T>
    void set(std::string_view key, const T& value) const {
        give(value);
        keep_as(key);
    }
    // Makes the value just given a field of the record.
    void keep_as(std::string_view key) const { lua_setfield(lua_, -2, key.data()); }
    void set_absent(std::string_view key) const {
        lua_pushlightuserdata(lua_, nullptr);
        keep_as(key);
    }

    void give(const Units& units) const {
        open_record();
        for (UnitId unit = 0; unit < game().unit_count(); ++unit) {
            set(game().unit(unit).name, units[unit]);
        }
        close_record(Sealed::Units);
    }
    void give(const Card& card) const {
        open_record();
        for (const auto& [name, member] : kCardNumbers) {
            set(name, card.*member);
        }
        close_record(Sealed::Card);
    }
    // Neutrals have no value of a player's field.
    void give(const StateField& field, int subject = kNoSubject) const {
        const bool named = field.type == FieldType::Player || field.type == FieldType::Area;
        const std::int64_t number = subject != kNeutral ? field.number(game(), state(), subject) : named ? kNobody : 0;
        const auto id = static_cast<int>(number);
        switch (field.type) {
            case FieldType::Switch: give(number != 0); break;
            case FieldType::Keyword: give(field.words[id]); break;
            case FieldType::Player: give(game().player_name(id)); break;
            case FieldType::Area: give(game().area_name(id)); break;
            default: give(number);
        }
    }

    void give(const Battle& battle) const {
        open_record();
        for (const StateField& field : state_fields()) {
            if (!field.lua.empty() && field.is_of_battle()) {
                set(field.lua, field);
            }
        }
        set("attacker", game().player_name(battle.players.attacker));
        set("defender", game().player_name(battle.players.defender));
        set("attackers", battle.attackers);
        set("defenders", state().units(battle.to));

        close_record();
    }

    // How many items of the list in the first argument pass the test in the second. It stops early at one whose
    // result is `stop_at`.
    std::pair<int, bool> test_items(std::optional<bool> stop_at) const {
        if ((!lua_istable(lua_, 1) && lua_isuserdata(lua_, 1) == 0) || !lua_isfunction(lua_, 2)) {
            throw ScriptError(msg("lua.wants-list", {{"function", name_}}));
        }
        int passed = 0;
        for (lua_Integer position = 1, size = luaL_len(lua_, 1); position <= size; ++position) {
            lua_pushvalue(lua_, 2);
            lua_geti(lua_, 1, position);
            lua_call(lua_, 1, 1);
            if (!lua_isboolean(lua_, -1)) {
                throw ScriptError(msg("lua.test-not-boolean",
                                      {{"function", name_}, {"type", lua_type_in_words(luaL_typename(lua_, -1))}}));
            }
            const bool result = lua_toboolean(lua_, -1) != 0;
            lua_pop(lua_, 1);
            passed += result ? 1 : 0;
            if (result == stop_at) {
                return {passed, true};
            }
        }
        return {passed, false};
    }

private:
    lua_State* lua_;
    const LuaContext& lua_context_;
    std::string_view name_;
};

// The variable `action`.
void give_action(const Call& call);
// Those of every verb. Any of them may be read, and is nil where the verb lacks it.
const std::vector<std::string_view>& action_field_names();

}  // namespace dust
