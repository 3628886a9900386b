#include "dsl/lua/bindings.hpp"

#include <map>

#include "dsl/lua/call.hpp"
#include "engine/effects.hpp"
#include "engine/state_fields.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

LuaShape shape_of_field(const StateField& field) {
    switch (field.type) {
        case FieldType::Switch: return truth_shape();
        case FieldType::Keyword: return keyword_shape(field.word_group, field.words);
        case FieldType::Player: return {LuaKind::Player, {"none"}};
        case FieldType::Area: return {LuaKind::Area, {"none"}};
        default: return LuaKind::Number;
    }
}

// Only a player has a value of a player's field.
void give_state_field(const Call& call, const StateField& field) {
    const bool of_player = field.subject == Subject::Player;
    const int subject = of_player ? call.player() : kNoSubject;
    const bool named = field.type == FieldType::Player || field.type == FieldType::Area;
    const std::int64_t number = !of_player || is_player(subject) ? field.number(call.game(), call.state(), subject)
                                : named                          ? kNobody
                                                                 : 0;
    const auto id = static_cast<int>(number);
    switch (field.type) {
        case FieldType::Switch: call.give(number != 0); break;
        case FieldType::Keyword: call.give(field.words[id]); break;
        case FieldType::Player: call.give(call.game().player_name(id)); break;
        case FieldType::Area: call.give(call.game().area_name(id)); break;
        default: call.give(number);
    }
}

const std::vector<Binding>& bindings() {
    static const std::vector<Binding> all = [] {
        std::vector<Binding> list = reader_bindings();
        for (const StateField& field : state_fields()) {
            if (!field.lua.empty() && !field.is_of_battle()) {
                const bool of_player = field.subject == Subject::Player;
                list.push_back({field.lua, of_player ? Binding::Role::Reader : Binding::Role::Variable,
                                shape_of_field(field), std::vector(of_player ? 1 : 0, LuaParameter::Player), nullptr, 0,
                                &field});
            }
        }
        const std::vector<Binding> effects = effect_bindings();
        list.insert(list.end(), effects.begin(), effects.end());
        return list;
    }();
    return all;
}

// Lua counts none of the time spent in our functions.
constexpr int kInstructionsPerCall = 16;

void evaluate(lua_State* lua, const Binding& binding) {
    Sandbox::charge(lua, kInstructionsPerCall);
    const Call call(lua, binding.name);
    binding.field == nullptr ? binding.evaluate(call) : give_state_field(call, *binding.field);
}

const Binding& binding_at(lua_State* lua, int index) {
    return *static_cast<const Binding*>(lua_touserdata(lua, index));
}

void take_effect(const Call& call, const Binding& binding) {
    call.effects();
    try {
        binding.evaluate(call);
    } catch (const EffectMistake& mistake) {
        call.fail(mistake);
    }
}

int call_function(lua_State* lua) {
    const Binding& binding = binding_at(lua, lua_upvalueindex(1));
    if (lua_gettop(lua) > std::ssize(binding.parameters)) {
        throw ScriptError(
            msg("lua.too-many-arguments",
                {{"function", binding.name}, {"given", lua_gettop(lua)}, {"most", std::ssize(binding.parameters)}}));
    }
    binding.role == Binding::Role::Effect ? take_effect(Call(lua, binding.name), binding) : evaluate(lua, binding);
    return 1;
}

// The upvalue is a table of the bindings of the variables.
int read_variable(lua_State* lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL) {
        const char* name = luaL_tolstring(lua, 2, nullptr);
        throw ScriptError(unknown_word(msg("noun.variable"), name, global_names(Call(lua).game().rules())));
    }
    evaluate(lua, binding_at(lua, -1));
    return 1;
}

template <void (*Access)(const Call&)>
int access_field(lua_State* lua) {
    Sandbox::charge(lua, kInstructionsPerCall / 2);
    Access(Call(lua));
    return 1;
}

void refuse_assignment(const Call& /*call*/) {
    throw ScriptError(msg("lua.changes"));
}

// Pushes the metatable of something whose fields are worked out as they are read.
template <void (*Read)(const Call&), void (*Assign)(const Call&) = refuse_assignment>
void push_view_metatable(lua_State* lua) {
    lua_newtable(lua);
    lua_pushcfunction(lua, Sandbox::guarded<access_field<Read>>);
    lua_setfield(lua, -2, "__index");
    lua_pushstring(lua, "record");
    lua_setfield(lua, -2, "__name");
    lua_pushcfunction(lua, Sandbox::guarded<access_field<Assign>>);
    lua_setfield(lua, -2, "__newindex");
}

void keep_views(lua_State* lua, LuaContext& lua_context) {
    const auto keep = [&](Kept kept) { lua_context.kept[index_of(kept)] = luaL_ref(lua, LUA_REGISTRYINDEX); };
    const auto keep_one = [&](Kept kept, void (*push_metatable)(lua_State*)) {
        lua_newuserdatauv(lua, 0, 0);
        push_metatable(lua);
        lua_setmetatable(lua, -2);
        keep(kept);
    };
    keep_one(Kept::Action, push_view_metatable<give_action_field>);
    keep_one(Kept::Sent, push_view_metatable<give_sent>);
    keep_one(Kept::Battle, push_view_metatable<give_battle_field>);
    keep_one(Kept::Counters, push_view_metatable<give_counter, assign_counter>);
    push_view_metatable<give_units_field>(lua);
    keep(Kept::Units);
    push_view_metatable<give_counter_entry, assign_counter_entry>(lua);
    keep(Kept::CounterRow);
    lua_newtable(lua);
    keep(Kept::Cards);
}

// Leaves `math` and `ipairs` in the table on top of the stack.
void borrow_from_the_standard_library(lua_State* lua) {
    luaL_requiref(lua, "math", luaopen_math, 0);
    for (const char* impure : {"random", "randomseed"}) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, impure);
    }
    seal(lua, Sealed::Math);
    lua_setfield(lua, -2, "math");
    luaL_requiref(lua, "_G", luaopen_base, 0);
    lua_getfield(lua, -1, "ipairs");
    lua_setfield(lua, -3, "ipairs");
    lua_pop(lua, 1);
}

}  // namespace

const std::vector<std::string_view>& global_names() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all{"math", "ipairs"};
        for (const Binding& binding : bindings()) {
            all.emplace_back(binding.name);
        }
        return all;
    }();
    return names;
}

std::vector<std::string_view> global_names(const Ruleset& rules) {
    std::vector<std::string_view> names = global_names();
    for (const Definition& definition : rules.definitions) {
        names.emplace_back(definition.name);
    }
    return names;
}

const Binding* find_global(std::string_view name) {
    static const Binding math{"math", Binding::Role::Constant};
    static const Binding ipairs{"ipairs", Binding::Role::Reader};
    static const std::map<std::string_view, const Binding*> by_name = [] {
        std::map<std::string_view, const Binding*> all{{math.name, &math}, {ipairs.name, &ipairs}};
        for (const Binding& binding : bindings()) {
            all[binding.name] = &binding;
        }
        return all;
    }();
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : found->second;
}

// The globals stay empty, so that no assignment gets past their metatable. It looks a name up among the functions and
// constants, and their own metatable works out the variables.
void install_globals(lua_State* lua, LuaContext& lua_context) {
    *static_cast<LuaContext**>(lua_getextraspace(lua)) = &lua_context;
    keep_views(lua, lua_context);
    lua_newtable(lua);  // the globals
    lua_newtable(lua);  // their metatable
    lua_newtable(lua);  // the functions and constants
    borrow_from_the_standard_library(lua);
    const int constants = lua_gettop(lua);
    lua_newtable(lua);  // their metatable
    lua_newtable(lua);  // the variables
    const int variables = lua_gettop(lua);
    for (const Binding& binding : bindings()) {
        if (binding.role == Binding::Role::Constant) {
            evaluate(lua, binding);
        } else {
            lua_pushlightuserdata(lua, const_cast<Binding*>(&binding));
        }
        if (binding.is_function()) {
            lua_pushcclosure(lua, Sandbox::guarded<call_function>, 1);
        }
        lua_setfield(lua, binding.role == Binding::Role::Variable ? variables : constants, binding.name.data());
    }
    lua_pushcclosure(lua, Sandbox::guarded<read_variable>, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, constants);
    lua_setfield(lua, -2, "__index");
    refuse_changes(lua);
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

void define_global(lua_State* lua, std::string_view name) {
    lua_pushglobaltable(lua);
    luaL_getmetafield(lua, -1, "__index");
    push_text(lua, name);
    lua_pushvalue(lua, -4);
    lua_rawset(lua, -3);
    lua_pop(lua, 3);
}

}  // namespace dust
