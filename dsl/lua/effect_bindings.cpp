#include <algorithm>

#include "dsl/lua/call.hpp"
#include "engine/effects.hpp"

// Arguments are read in order, so that the first wrong one is the one reported.
namespace dust {
namespace {

int count_at(const Call& c, int index, int otherwise) {
    return c.has(index) ? std::max(c.amount(index), 0) : otherwise;
}

// The `[, unit [, n]]` of `remove` and `shift`.
UnitCount choice_at(const Call& c, int index) {
    if (!c.has(index) && c.has(index + 1)) {
        throw ScriptError(msg("lua.count-without-unit", {{"function", c.name()}}));
    }
    return {c.has(index) ? c.unit(index) : kNoUnit, count_at(c, index + 1, kMaxCount)};
}

void call_place(const Call& c) {
    const AreaId area = c.area();
    const PlayerId player = c.player(2);
    const UnitId unit = c.unit(3);
    c.give(c.lua_context().effects->place(area, player, unit, count_at(c, 4, 1)));
}

void call_remove(const Call& c) {
    const AreaId area = c.area();
    const UnitCount chosen = choice_at(c, 2);
    c.give(c.lua_context().effects->remove(area, chosen.unit, chosen.count));
}

void call_shift(const Call& c) {
    const AreaId from = c.area();
    const AreaId to = c.area(2);
    const UnitCount chosen = choice_at(c, 3);
    c.give(c.lua_context().effects->shift(from, to, chosen.unit, chosen.count));
}

template <auto Effect>
void call_on_a_side(const Call& c) {
    const PlayerId player = c.player();
    const UnitId unit = c.unit(2);
    c.give((c.lua_context().effects->*Effect)(player, unit, count_at(c, 3, 1)));
}

template <auto Effect>
void call_on_a_centre(const Call& c) {
    c.give((c.lua_context().effects->*Effect)(c.area()));
}

template <auto Effect>
void call_on_a_card(const Call& c) {
    const PlayerId player = c.player();
    c.give((c.lua_context().effects->*Effect)(player, c.card(2)));
}

template <auto Effect>
void call_on_a_player(const Call& c) {
    (c.lua_context().effects->*Effect)(c.player());
    c.give_nil();
}

template <Allowance kAllowance>
void call_add(const Call& c) {
    c.lua_context().effects->add_to_allowance(kAllowance, c.amount(1));
    c.give_nil();
}

void call_add_vp(const Call& c) {
    const PlayerId player = c.player();
    c.lua_context().effects->add_vp(player, c.amount(2));
    c.give_nil();
}

void call_strike(const Call& c) {
    const AreaId from = c.area();
    const AreaId to = c.area(2);
    c.lua_context().effects->strike(from, to, std::max(c.amount(3), 0));
    c.give_nil();
}

void call_call_off(const Call& c) {
    c.lua_context().effects->call_off();
    c.give_nil();
}

}  // namespace

std::vector<Binding> effect_bindings() {
    using P = LuaParameter;
    constexpr auto kEffect = Binding::Role::Effect;
    return {
        {"place", kEffect, LuaKind::Number, {P::Area, P::Player, P::Unit, P::Number}, call_place, 1},
        {"remove", kEffect, LuaKind::Number, {P::Area, P::Unit, P::Number}, call_remove, 2},
        {"shift", kEffect, LuaKind::Number, {P::Area, P::Area, P::Unit, P::Number}, call_shift, 2},
        {"join", kEffect, LuaKind::Number, {P::Player, P::Unit, P::Number}, call_on_a_side<&Effects::join>, 1},
        {"destroy", kEffect, LuaKind::Number, {P::Player, P::Unit, P::Number}, call_on_a_side<&Effects::destroy>, 1},
        {"add_centre", kEffect, truth_shape(), {P::Area}, call_on_a_centre<&Effects::add_centre>},
        {"remove_centre", kEffect, truth_shape(), {P::Area}, call_on_a_centre<&Effects::remove_centre>},
        {"add_vp", kEffect, LuaKind::Nil, {P::Player, P::Number}, call_add_vp},
        {"add_points", kEffect, LuaKind::Nil, {P::Number}, call_add<Allowance::Points>},
        {"add_moves", kEffect, LuaKind::Nil, {P::Number}, call_add<Allowance::Moves>},
        {"add_attacks", kEffect, LuaKind::Nil, {P::Number}, call_add<Allowance::Attacks>},
        {"discard", kEffect, truth_shape(), {P::Player, P::Card}, call_on_a_card<&Effects::discard>},
        {"draw", kEffect, truth_shape(), {P::Player, P::Card}, call_on_a_card<&Effects::draw>},
        {"strike", kEffect, LuaKind::Nil, {P::Area, P::Area, P::Number}, call_strike},
        {"call_off", kEffect, LuaKind::Nil, {}, call_call_off},
        {"eliminate", kEffect, LuaKind::Nil, {P::Player}, call_on_a_player<&Effects::eliminate>},
        {"win", kEffect, LuaKind::Nil, {P::Player}, call_on_a_player<&Effects::win>},
    };
}

}  // namespace dust
