#include "dsl/lua/bindings.hpp"

#include <fmt/format.h>

#include <map>

#include "dsl/lua/call.hpp"
#include "engine/holdings.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

struct Binding {
    std::string_view name;
    int most_arguments;  // or kVariable, or kConstant for a variable that is the same in every state
    LuaShape gives;
    void (*evaluate)(const Call&) = nullptr;
    bool walks_a_list = false;
    const StateField* field = nullptr;  // that it gives, in place of `evaluate`
};

constexpr int kVariable = -1;
constexpr int kConstant = -2;

void give_held(const Call& c) {
    const Holdings held = holdings(c.game(), c.state(), c.holder());
    c.give(
        std::array{held.land, held.sea, held.centres, held.vk, held.capitals}[c.argument(2, c.lua_context().holdings)]);
}

void give_unit(const Call& c) {
    if (c.lua_context().context.unit == kNoUnit) {
        throw ScriptError(msg("lua.no-unit"));
    }
    c.give(std::string_view(c.game().unit(c.lua_context().context.unit).name));
}

std::vector<Binding> own_bindings() {
    const LuaShape holder(LuaKind::Player, {"neutral", "none"});
    const LuaShape truth = truth_shape();
    return {
        {"player", kVariable, holder,
         [](const Call& c) { c.give(c.game().player_name(c.lua_context().context.player)); }},
        {"winners", kVariable, LuaKind::Players,
         [](const Call& c) { c.give_players([&](PlayerId player) { return c.state().winner[player]; }); }},
        {"battle", kVariable, LuaShape(LuaKind::Battle) | LuaKind::Nil,
         [](const Call& c) { c.state().battle ? c.give(*c.state().battle) : c.give_nil(); }},
        {"action", kVariable, LuaKind::Action, give_action},
        {"unit", kVariable, LuaKind::Unit, give_unit},
        {"players", kConstant, LuaKind::Players, [](const Call& c) { c.give_players([](PlayerId) { return true; }); }},
        {"areas", kConstant, LuaKind::Areas,
         [](const Call& c) { c.give_list(c.map().land | c.map().sea, &Game::area_name); }},
        {"owner", 1, holder, [](const Call& c) { c.give(c.game().player_name(c.state().owner(c.area()))); }},
        {"units", 2, LuaKind::Number, [](const Call& c) { c.give(c.count_of(c.state().units(c.area()))); }},
        {"army", 2, LuaKind::Number, [](const Call& c) { c.give(c.count_of(army(c.game(), c.state(), c.holder()))); }},
        {"has_centre", 1, truth, [](const Call& c) { c.give(c.state().has_centre(c.area())); }},
        {"is_vk", 1, truth, [](const Call& c) { c.give(c.map().vk.contains(c.area())); }},
        {"is_sea", 1, truth, [](const Call& c) { c.give(c.map().sea.contains(c.area())); }},
        {"is_capital", 1, truth, [](const Call& c) { c.give(c.state().is_live_capital(c.area())); }},
        {"is_capital_site", 1, truth, [](const Call& c) { c.give(c.map().capitals.contains(c.area())); }},
        {"supremacies", 1, LuaKind::Number,
         [](const Call& c) {
             c.give(std::int64_t{std::count(c.state().supremacy.begin(), c.state().supremacy.end(), c.holder())});
         }},
        {"seat", 1, LuaKind::Number, [](const Call& c) { c.give(is_player(c.holder()) ? c.holder() + 1 : 0); }},
        {"card", 1, LuaKind::Card,
         [](const Call& c) { c.give(is_player(c.holder()) ? c.state().card_of(c.holder()) : kBlankCard); }},
        {"in_group", 2, truth, [](const Call& c) { c.give(c.group().contains(c.area())); }},
        {"holds_group", 2, truth,
         [](const Call& c) { c.give((c.group() - held_by(c.game(), c.state(), c.holder())).empty()); }},
        {"held", 2, LuaKind::Number, give_held},
        {"neighbours", 1, LuaKind::Areas,
         [](const Call& c) { c.give_list(c.map().links(c.area()), &Game::area_name); }},
        {"any", 2, truth, [](const Call& c) { c.give(c.test_items(true).second); }, true},
        {"all", 2, truth, [](const Call& c) { c.give(!c.test_items(false).second); }, true},
        {"count", 2, LuaKind::Number, [](const Call& c) { c.give(c.test_items(std::nullopt).first); }, true},
    };
}

LuaShape shape_of_field(const StateField& field) {
    switch (field.type) {
        case FieldType::Switch: return truth_shape();
        case FieldType::Keyword: return keyword_shape(field.word_group, field.words);
        case FieldType::Player: return {LuaKind::Player, {"none"}};
        case FieldType::Area: return field.is_of_battle() ? LuaShape(LuaKind::Area) : LuaShape(LuaKind::Area, {"none"});
        default: return LuaKind::Number;
    }
}

const std::vector<Binding>& bindings() {
    static const std::vector<Binding> all = [] {
        std::vector<Binding> list = own_bindings();
        for (const StateField& field : state_fields()) {
            if (!field.lua.empty() && !field.is_of_battle()) {
                list.push_back({field.lua, field.subject == Subject::Player ? 1 : kVariable, shape_of_field(field),
                                nullptr, false, &field});
            }
        }
        return list;
    }();
    return all;
}

void evaluate(lua_State* lua, const Binding& binding) {
    // Lua counts none of the time spent in our functions.
    constexpr int kInstructionsPerCall = 16;
    Sandbox::charge(lua, kInstructionsPerCall);
    const Call call(lua, **static_cast<LuaContext**>(lua_getextraspace(lua)), binding.name);
    if (binding.field == nullptr) {
        binding.evaluate(call);
    } else {
        call.give(*binding.field, binding.field->subject == Subject::Player ? call.holder() : kNoSubject);
    }
}

int call_function(lua_State* lua) {
    const Binding& binding = bindings()[lua_tointeger(lua, lua_upvalueindex(1))];
    if (lua_gettop(lua) > binding.most_arguments) {
        throw ScriptError(
            msg("lua.too-many-arguments",
                {{"function", binding.name}, {"given", lua_gettop(lua)}, {"most", binding.most_arguments}}));
    }
    evaluate(lua, binding);
    return 1;
}

// The upvalue is a table of all the globals, in which a number stands for the variable with that index.
int read_global(lua_State* lua) {
    lua_pushvalue(lua, 2);
    const int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type == LUA_TNIL) {
        const char* name = luaL_tolstring(lua, 2, nullptr);
        throw ScriptError(unknown_word(msg("noun.variable"), name, global_names()));
    }
    if (type == LUA_TNUMBER) {
        evaluate(lua, bindings()[lua_tointeger(lua, -1)]);
    }
    return 1;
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

LuaContext::LuaContext(const Game& played)
    : game(&played), areas(area_vocabulary(played.map())), units(unit_vocabulary(played.rules())) {
    for (PlayerId id = 0; id < played.player_count(); ++id) {
        players.add(played.player_name(id), id);
    }
    players.add(played.player_name(kNeutral), kNeutral);
    for (const Group& group : played.map().groups) {
        groups.add(group.name, static_cast<int>(&group - played.map().groups.data()));
    }
    for (const std::string_view& what : kHeldWords) {
        holdings.add(what, static_cast<int>(&what - kHeldWords.data()));
    }
}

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

const GlobalShape* find_global(std::string_view name) {
    static const std::map<std::string_view, GlobalShape> shapes = [] {
        std::map<std::string_view, GlobalShape> all{{"math", {}}, {"ipairs", {.is_function = true}}};
        for (const Binding& binding : bindings()) {
            all[binding.name] = {binding.gives, binding.most_arguments >= 0, binding.walks_a_list};
        }
        return all;
    }();
    const auto found = shapes.find(name);
    return found == shapes.end() ? nullptr : &found->second;
}

FieldShapes record_fields(const LuaShape& record) {
    FieldShapes fields;
    if (record.is(LuaKind::Card)) {
        for (const auto& [name, member] : kCardNumbers) {
            fields.push_back({name, LuaKind::Number});
        }
    } else if (record.is(LuaKind::Shot)) {
        fields = {{"hits", LuaKind::Number}, {"kill", LuaKind::Units}};
    } else if (record.is(LuaKind::Battle)) {
        const LuaShape side(LuaKind::Player, {"neutral"});
        fields = {{"attacker", side}, {"defender", side}, {"attackers", LuaKind::Units}, {"defenders", LuaKind::Units}};
        for (const StateField& field : state_fields()) {
            if (!field.lua.empty() && field.is_of_battle()) {
                fields.push_back({field.lua, shape_of_field(field)});
            }
        }
    }
    return fields;
}

void install_globals(lua_State* lua, LuaContext& lua_context) {
    *static_cast<LuaContext**>(lua_getextraspace(lua)) = &lua_context;
    lua_newtable(lua);  // the new globals, which stay empty so that every access goes through the metatable
    lua_newtable(lua);  // that metatable
    lua_newtable(lua);  // what it looks names up in
    borrow_from_the_standard_library(lua);
    for (const Binding& binding : bindings()) {
        if (binding.most_arguments == kConstant) {
            evaluate(lua, binding);
        } else {
            lua_pushinteger(lua, &binding - bindings().data());
        }
        if (binding.most_arguments >= 0) {
            lua_pushcclosure(lua, Sandbox::guarded<call_function>, 1);
        }
        lua_setfield(lua, -2, binding.name.data());
    }
    lua_pushcclosure(lua, Sandbox::guarded<read_global>, 1);
    lua_setfield(lua, -2, "__index");
    refuse_changes(lua);
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

}  // namespace dust
