#include <algorithm>
#include <cmath>

#include "dsl/lua/call.hpp"
#include "engine/holdings.hpp"
#include "engine/state_fields.hpp"

namespace dust {
namespace {

// For a question that looks at every area.
PlayerId holder_at(const Call& c, int index = 1) {
    Sandbox::charge(c.lua(), c.game().area_count() / 4);
    return c.player(index);
}

void give_held(const Call& c) {
    const PlayerId player = holder_at(c);
    const Holdings held = player == kNobody ? Holdings() : holdings(c.game(), c.state(), player);
    c.give(
        std::array{held.land, held.sea, held.centres, held.vk, held.capitals}[c.argument(2, c.lua_context().holdings)]);
}

void give_army(const Call& c) {
    const PlayerId player = holder_at(c);
    c.give(c.count_of(player == kNobody ? Units() : army(c.game(), c.state(), player)));
}

void give_supremacies(const Call& c) {
    const PlayerId player = c.player();
    const auto& holders = c.state().supremacy;
    c.give(player == kNobody ? 0 : static_cast<int>(std::count(holders.begin(), holders.end(), player)));
}

void give_holds_group(const Call& c) {
    const PlayerId player = holder_at(c);
    const AreaSet& group = c.group();
    c.give(player != kNobody && !group.empty() && (group - held_by(c.game(), c.state(), player)).empty());
}

void give_unit(const Call& c) {
    if (c.context().unit == kNoUnit) {
        throw ScriptError(msg("lua.no-unit"));
    }
    c.give(c.game().unit(c.context().unit).name);
}

void give_action(const Call& c) {
    if (c.context().action == nullptr && !c.lua_context().action_may_be_nil) {
        throw ScriptError(msg("lua.no-action"));
    }
    c.context().action != nullptr ? c.give(Kept::Action) : c.give_nil();
}

void give_card(const Call& c) {
    const PlayerId player = c.player();
    c.give(is_player(player) ? c.state().card_of(player) : kBlankCard);
}

void give_hand(const Call& c) {
    const PlayerId player = c.player();
    const int size = is_player(player) ? c.state().size(hand_of(player)) : 0;
    Sandbox::charge(c.lua(), (size + 1) * c.game().card_count() / 4);
    c.open_record();
    for (int rank = 0; rank < size; ++rank) {
        c.set_item(rank + 1, nth_card(c.game(), c.state(), hand_of(player), rank));
    }
    c.close_list();
}

void give_is_locked(const Call& c) {
    const AreaId area = c.area();
    const PlayerId player = holder_at(c, 2);
    const Ruleset& rules = c.game().rules();
    if (player == kNeutral && rules.lock_opens_for == LockOpensFor::Attacker) {
        c.give(c.state().is_live_capital(area) && rules.capital_lock > 0);  // neutrals have no VP
    } else {
        c.give(player != kNobody && is_locked(c.game(), c.state(), area, player));
    }
}

void give_unit_info(const Call& c) {
    const UnitType& type = c.game().unit(c.unit(1));
    c.open_record();
    c.set("terrain", word(type.terrain));
    c.set("cost", type.cost);
    c.set("dice", type.dice);
    c.set("initiative", type.initiative);
    c.set("supply", type.supply);
    c.close_record();
}

void give_unit_types(const Call& c) {
    c.give_list(AreaSet::where(c.game().unit_count(), [](UnitId) { return true; }),
                [](const Game& game, UnitId unit) { return std::string_view(game.unit(unit).name); });
}

void give_distance(const Call& c) {
    const AreaId from = c.area();
    const int links = c.lua_context().distance(from, c.area(2));
    links < 0 ? lua_pushnumber(c.lua(), HUGE_VAL) : c.give(links);
}

// Calls the function under the value on top of the stack with that value.
bool passes_test(const Call& c) {
    lua_call(c.lua(), 1, 1);
    if (!lua_isboolean(c.lua(), -1)) {
        throw ScriptError(msg("lua.test-not-boolean", {{"function", c.name()}, {"type", c.type_at(-1)}}));
    }
    const bool result = lua_toboolean(c.lua(), -1) != 0;
    lua_pop(c.lua(), 1);
    return result;
}

// Pushes the function in the second argument and each item of the list in the first, until `visit` gives false.
template <class Visit>
bool for_each_item(const Call& c, Visit visit) {
    lua_State* lua = c.lua();
    if ((!lua_istable(lua, 1) && lua_isuserdata(lua, 1) == 0) || !lua_isfunction(lua, 2)) {
        throw ScriptError(msg("lua.wants-list", {{"function", c.name()}}));
    }
    for (lua_Integer position = 1, size = luaL_len(lua, 1); position <= size; ++position) {
        lua_pushvalue(lua, 2);
        lua_geti(lua, 1, position);
        if (!visit()) {
            return false;
        }
    }
    return true;
}

void give_count(const Call& c) {
    int passed = 0;
    for_each_item(c, [&] {
        passed += passes_test(c) ? 1 : 0;
        return true;
    });
    c.give(passed);
}

void give_sum(const Call& c) {
    lua_settop(c.lua(), 2);
    c.give(0);
    for_each_item(c, [&] {
        lua_call(c.lua(), 1, 1);
        if (lua_type(c.lua(), -1) != LUA_TNUMBER) {
            throw ScriptError(msg("lua.sum-not-number", {{"type", c.type_at(-1)}}));
        }
        lua_arith(c.lua(), LUA_OPADD);
        return true;
    });
}

void give_joined(const Call& c) {
    const AreaId from = c.area();
    const AreaId to = c.area(2);
    if (!lua_isfunction(c.lua(), 3)) {
        throw ScriptError(msg("lua.joined-wants-test"));
    }
    AreaSet tried;
    tried.insert(from);
    tried.insert(to);
    for (AreaSet edge = c.map().links(from) - tried; !edge.empty();) {
        AreaSet next;
        for (const AreaId area : edge) {
            lua_pushvalue(c.lua(), 3);
            c.give(c.game().area_name(area));
            if (passes_test(c)) {
                next |= c.map().links(area);
            }
        }
        if (next.contains(to)) {
            c.give(true);
            return;
        }
        tried |= edge;
        edge = next - tried;
    }
    c.give(false);
}

std::vector<Binding> variable_bindings() {
    constexpr auto kVariable = Binding::Role::Variable;
    constexpr auto kConstant = Binding::Role::Constant;
    return {
        {"player",
         kVariable,
         {LuaKind::Player, {"neutral", "none"}},
         {},
         [](const Call& c) { c.give(c.game().player_name(c.context().player)); }},
        {"winners",
         kVariable,
         LuaKind::Players,
         {},
         [](const Call& c) { c.give_players([&](PlayerId player) { return c.state().winner[player]; }); }},
        {"battle",
         kVariable,
         LuaShape(LuaKind::Battle) | LuaKind::Nil,
         {},
         [](const Call& c) {
             c.state().battle || c.context().ended_battle != nullptr ? c.give(Kept::Battle) : c.give_nil();
         }},
        {"action", kVariable, LuaKind::Action, {}, give_action},
        {"unit", kVariable, LuaKind::Unit, {}, give_unit},
        {"lost",
         kVariable,
         LuaShape(LuaKind::Units) | LuaKind::Nil,
         {},
         [](const Call& c) { c.context().lost != nullptr ? c.give(*c.context().lost) : c.give_nil(); }},
        {"counter", kConstant, LuaKind::Counters, {}, [](const Call& c) { c.give(Kept::Counters); }},
        {"players",
         kConstant,
         LuaKind::Players,
         {},
         [](const Call& c) { c.give_players([](PlayerId) { return true; }); }},
        {"areas",
         kConstant,
         LuaKind::Areas,
         {},
         [](const Call& c) { c.give_list(c.map().land | c.map().sea, &Game::area_name); }},
        {"unit_types", kConstant, LuaKind::UnitTypes, {}, give_unit_types},
    };
}

}  // namespace

std::vector<Binding> reader_bindings() {
    using P = LuaParameter;
    constexpr auto kReader = Binding::Role::Reader;
    const LuaShape truth = truth_shape();
    const LuaShape number = LuaKind::Number;
    std::vector<Binding> all = variable_bindings();
    all.insert(
        all.end(),
        {
            {"owner",
             kReader,
             {LuaKind::Player, {"neutral", "none"}},
             {P::Area},
             [](const Call& c) { c.give(c.game().player_name(c.state().owner(c.area()))); }},
            {"units",
             kReader,
             number,
             {P::Area, P::Unit},
             [](const Call& c) { c.give(c.count_of(c.state().units(c.area()))); },
             1},
            {"army", kReader, number, {P::Player, P::Unit}, give_army, 1},
            {"has_centre", kReader, truth, {P::Area}, [](const Call& c) { c.give(c.state().has_centre(c.area())); }},
            {"is_vk", kReader, truth, {P::Area}, [](const Call& c) { c.give(c.map().vk.contains(c.area())); }},
            {"is_sea", kReader, truth, {P::Area}, [](const Call& c) { c.give(c.map().sea.contains(c.area())); }},
            {"is_capital",
             kReader,
             truth,
             {P::Area},
             [](const Call& c) { c.give(c.state().is_live_capital(c.area())); }},
            {"is_capital_site",
             kReader,
             truth,
             {P::Area},
             [](const Call& c) { c.give(c.map().capitals.contains(c.area())); }},
            {"supremacies", kReader, number, {P::Player}, give_supremacies},
            {"seat",
             kReader,
             number,
             {P::Player},
             [](const Call& c) { c.give(is_player(c.player()) ? c.player() + 1 : 0); }},
            {"card", kReader, LuaKind::Card, {P::Player}, give_card},
            {"in_group",
             kReader,
             truth,
             {P::Area, P::Group},
             [](const Call& c) { c.give(c.group().contains(c.area())); }},
            {"holds_group", kReader, truth, {P::Player, P::Group}, give_holds_group},
            {"held", kReader, number, {P::Player, P::Holding}, give_held},
            {"neighbours",
             kReader,
             LuaKind::Areas,
             {P::Area},
             [](const Call& c) { c.give_list(c.map().links(c.area()), &Game::area_name); }},
            {"any",
             kReader,
             truth,
             {P::List, P::Test},
             [](const Call& c) { c.give(!for_each_item(c, [&] { return !passes_test(c); })); }},
            {"all",
             kReader,
             truth,
             {P::List, P::Test},
             [](const Call& c) { c.give(for_each_item(c, [&] { return passes_test(c); })); }},
            {"count", kReader, number, {P::List, P::Test}, give_count},
            {"sum", kReader, number, {P::List, P::Test}, give_sum},
            {"distance", kReader, number, {P::Area, P::Area}, give_distance},
            {"joined", kReader, truth, {P::Area, P::Area, P::Test}, give_joined},
            {"holder",
             kReader,
             {LuaKind::Player, {"none"}},
             {P::Supremacy},
             [](const Call& c) {
                 c.give(c.game().player_name(c.state().supremacy[c.argument(1, c.lua_context().supremacies)]));
             }},
            {"hand", kReader, LuaKind::Cards, {P::Player}, give_hand},
            {"is_out",
             kReader,
             truth,
             {P::Player},
             [](const Call& c) { c.give(is_player(c.player()) && c.state().out[c.player()]); }},
            {"under_truce",
             kReader,
             truth,
             {P::Area},
             [](const Call& c) { c.give(is_under_truce(c.game(), c.state(), c.area())); }},
            {"is_locked", kReader, truth, {P::Area, P::Player}, give_is_locked},
            {"unit_info", kReader, LuaKind::UnitInfo, {P::Unit}, give_unit_info},
        });
    return all;
}

}  // namespace dust
