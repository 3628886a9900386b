#include <algorithm>

#include "dsl/lua/call.hpp"
#include "words/text.hpp"

// Cards, battles and counts of units, as Lua sees them.
namespace dust {
namespace {

constexpr std::array kCardNumbers{std::pair("combat", &Card::combat), std::pair("movement", &Card::movement),
                                  std::pair("production", &Card::production), std::pair("stars", &Card::stars)};
constexpr int kBitsOfACardNumber = 15;
static_assert(kMaxCount < 1 << kBitsOfACardNumber);

struct BattleField {
    std::string_view name;
    LuaShape shape;
    void (*give)(const Call&, const Battle&);
};

void give_defenders(const Call& c, const Battle& battle) {
    const EndedBattle* ended = c.context().ended_battle;
    c.give(ended != nullptr ? ended->defenders : c.state().units(battle.to));
}

const std::vector<BattleField>& battle_fields() {
    static const LuaShape side(LuaKind::Player, {"neutral"});
    static const std::vector<BattleField> fields{
        {"attacker", side, [](const Call& c, const Battle& b) { c.give(c.game().player_name(b.players.attacker)); }},
        {"defender", side, [](const Call& c, const Battle& b) { c.give(c.game().player_name(b.players.defender)); }},
        {"attackers", LuaKind::Units, [](const Call& c, const Battle& b) { c.give(b.attackers); }},
        {"defenders", LuaKind::Units, give_defenders},
        {"kind", keyword_shape<AttackKind>(), [](const Call& c, const Battle& b) { c.give(word(b.kind)); }},
        {"from", LuaKind::Area, [](const Call& c, const Battle& b) { c.give(c.game().area_name(b.from)); }},
        {"to", LuaKind::Area, [](const Call& c, const Battle& b) { c.give(c.game().area_name(b.to)); }},
        {"misses", LuaKind::Number, [](const Call& c, const Battle& b) { c.give(b.ceasefire_count()); }},
        {"to_roll", keyword_shape<Side>(), [](const Call& c, const Battle& b) { c.give(word(b.to_roll)); }},
    };
    return fields;
}

std::string_view battle_field_spelt(std::string_view key) {
    std::vector<std::string_view> names;
    for (const BattleField& field : battle_fields()) {
        names.push_back(field.name);
    }
    return spelling_among(names, key, msg("noun.field"));
}

UnitId unit_keyed(const Call& call, std::string_view key) {
    const std::optional<int> unit = call.lua_context().units.find(key);
    if (!unit) {
        std::vector<std::string_view> names;
        for (const UnitType& type : call.game().rules().units) {
            names.emplace_back(type.name);
        }
        std::sort(names.begin(), names.end());
        throw ScriptError(unknown_word(msg("noun.unit"), key, names));
    }
    return *unit;
}

}  // namespace

std::string_view ability_of(const Ruleset& rules, const Card& card) {
    for (const Ability& ability : rules.abilities) {
        if (std::find(ability.cards.begin(), ability.cards.end(), card) != ability.cards.end()) {
            return ability.name;
        }
    }
    return "none";
}

// Kept::Cards has each card under its numbers, and its numbers under each card.
void Call::give(const Card& card) const {
    lua_Integer numbers = 0;
    for (const auto& [name, member] : kCardNumbers) {
        numbers = numbers << kBitsOfACardNumber | card.*member;
    }
    give(Kept::Cards);
    if (lua_rawgeti(lua_, -1, numbers) == LUA_TNIL) {
        lua_pop(lua_, 1);
        open_record();
        for (const auto& [name, member] : kCardNumbers) {
            set(name, card.*member);
        }
        set("ability", ability_of(game().rules(), card));
        close_record();
        lua_pushvalue(lua_, -1);
        lua_pushinteger(lua_, numbers);
        lua_rawset(lua_, -4);
        lua_pushvalue(lua_, -1);
        lua_rawseti(lua_, -3, numbers);
    }
    lua_remove(lua_, -2);
}

Card Call::card(int index) const {
    const bool there = has(index);
    give(Kept::Cards);
    there ? lua_pushvalue(lua_, index) : lua_pushnil(lua_);
    const bool is_card = lua_rawget(lua_, -2) == LUA_TNUMBER;
    lua_Integer numbers = lua_tointeger(lua_, -1);
    lua_pop(lua_, 2);
    if (!is_card) {
        throw ScriptError(msg("lua.wants-card", {{"function", name_}, {"type", type_at(index)}}));
    }
    Card card;
    for (auto number = kCardNumbers.rbegin(); number != kCardNumbers.rend(); ++number) {
        card.*number->second = static_cast<int>(numbers % (1 << kBitsOfACardNumber));
        numbers >>= kBitsOfACardNumber;
    }
    return card;
}

void give_battle_field(const Call& call) {
    const std::vector<BattleField>& fields = battle_fields();
    const auto find = [&](std::string_view name) {
        return std::find_if(fields.begin(), fields.end(), [&](const BattleField& one) { return one.name == name; });
    };
    const std::string_view key = key_at(call.lua(), 2);
    const BattleField& field = *(find(key) != fields.end() ? find(key) : find(battle_field_spelt(key)));
    const EndedBattle* ended = call.context().ended_battle;
    field.give(call, ended != nullptr ? ended->battle : *call.state().battle);
}

void give_units_field(const Call& call) {
    call.give(call.viewed<Units>()[unit_keyed(call, key_at(call.lua(), 2))]);
}

FieldShapes record_fields(const LuaShape& record) {
    FieldShapes fields;
    if (record.is(LuaKind::Card)) {
        for (const auto& [name, member] : kCardNumbers) {
            fields.push_back({name, LuaKind::Number});
        }
        fields.push_back({"ability", {LuaKind::Ability, {"none"}}});
    } else if (record.is(LuaKind::Shot)) {
        fields = {{"hits", LuaKind::Number}, {"kill", LuaKind::Units}};
    } else if (record.is(LuaKind::UnitInfo)) {
        fields = {{"terrain", keyword_shape<Terrain>()}};
        for (const std::string_view name : {"cost", "dice", "initiative", "supply"}) {
            fields.push_back({name, LuaKind::Number});
        }
    } else if (record.is(LuaKind::Battle)) {
        for (const BattleField& field : battle_fields()) {
            fields.push_back({field.name, field.shape});
        }
    }
    return fields;
}

}  // namespace dust
