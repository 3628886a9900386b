#pragma once

#include <string_view>
#include <vector>

#include "dsl/lua/context.hpp"
#include "dsl/lua/shape.hpp"
#include "engine/verbs.hpp"

struct lua_State;

namespace dust {

class Call;
struct StateField;

// What a function takes.
enum class LuaParameter : std::uint8_t { Area, Player, Group, Holding, Supremacy, Card, List, Test, Unit, Number };

// A name that every expression has.
struct Binding {
    enum class Role : std::uint8_t { Variable, Constant, Reader, Effect };

    std::string_view name;
    Role role{};
    LuaShape value{};  // of a variable, or that a function gives
    std::vector<LuaParameter> parameters{};
    void (*evaluate)(const Call&) = nullptr;
    int optional = 0;                   // how many of the last parameters may be left out
    const StateField* field = nullptr;  // that it gives, in place of `evaluate`

    bool is_function() const { return role == Role::Reader || role == Role::Effect; }
    // It hands each item of its first argument to its second.
    bool walks_a_list() const { return !parameters.empty() && parameters[0] == LuaParameter::List; }
};

// Null for any other name.
const Binding* find_global(std::string_view name);
// Every name that an expression may use, but for the definitions of its ruleset.
const std::vector<std::string_view>& global_names();
std::vector<std::string_view> global_names(const Ruleset& rules);

// Those of `action`, for any of these verbs. One that is not always there may be nil. Those of a `use` are those of
// `actions`.
FieldShapes action_fields(const Verbs& verbs, const std::vector<const NewAction*>& actions = {});
// All that `action` may be asked for. With no ruleset, those of the built-in verbs.
FieldShapes every_action_field(const Ruleset* rules);
// Those of a battle, a card, a shot or a `unit_info`. Any other shape has none.
FieldShapes record_fields(const LuaShape& record);

// Makes those names, and no others, the globals of a Lua state. The lua_context must outlive it.
void install_globals(lua_State* lua, LuaContext& lua_context);
// Pops a value, and makes it a global too.
void define_global(lua_State* lua, std::string_view name);

}  // namespace dust
