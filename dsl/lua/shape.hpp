#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/keywords.hpp"
#include "words/message.hpp"

namespace dust {

class Game;

enum class LuaKind : std::uint8_t {
    Unknown,
    Nil,
    False,
    True,
    Number,
    Function,
    Table,
    Players,
    Areas,
    UnitTypes,
    Cards,
    Units,
    Card,
    UnitInfo,
    Sent,
    Counters,
    CounterRow,
    Shot,
    Battle,
    Action,
    // These four are the names that a game declares.
    Player,
    Area,
    Unit,
    Ability,
    // These are among a shape's `words`.
    Phase,
    Outcome,
    MoveKind,
    AttackKind,
    Verb,
    Word
};
template <>
inline constexpr auto kWords<LuaKind> = word_list("unknown", "nil", "truth", "truth", "number", "function", "table",
                                                  "players", "areas", "unit-types", "cards", "units", "card",
                                                  "unit-info", "sent", "counters", "counter-row", "shot", "battle",
                                                  "action", "player", "area", "unit", "ability", "phase", "outcome",
                                                  "move-kind", "attack-kind", "verb", "word");
template <>
inline constexpr std::string_view kWordGroup<LuaKind> = "value-kind";

// All that a value may be. It may include too much, but never too little.
struct LuaShape {
    LuaShape(LuaKind kind = LuaKind::Unknown, std::vector<std::string_view> its_words = {})
        : kinds(1U << index_of(kind)), words(std::move(its_words)) {}

    unsigned kinds;
    std::vector<std::string_view> words;  // keywords, literals, and "none" or "neutral" beside a game's names

    bool may_be(LuaKind kind) const { return (kinds >> index_of(kind) & 1U) != 0; }
    bool is(LuaKind kind) const { return kinds == LuaShape(kind).kinds; }
    // Whether it is one of its `words`, and nothing else.
    bool is_keyword() const { return kinds != 0 && (kinds & (LuaShape(LuaKind::Phase).kinds - 1)) == 0; }
    bool may_say(std::string_view word) const;
    LuaShape without(LuaKind kind) const;
};

LuaShape operator|(LuaShape one, const LuaShape& other);

inline LuaShape truth_shape() {
    return LuaShape(LuaKind::False) | LuaKind::True;
}
// `group` is a kWordGroup.
LuaShape keyword_shape(std::string_view group, std::span<const std::string_view> words);
template <class Enum>
LuaShape keyword_shape() {
    return keyword_shape(kWordGroup<Enum>, kWords<Enum>);
}
LuaShape item_of(const LuaShape& list);

// With no game, a player, an area or a unit may have any name.
bool may_be_equal(const LuaShape& one, const LuaShape& other, const Game* game);

// "a player", or "a number or nil".
Message in_words(const LuaShape& shape);

// The fields of a record.
struct FieldShape {
    std::string_view name;
    LuaShape shape;
};
using FieldShapes = std::vector<FieldShape>;
// Null if there is none. Letter case plays no part.
const LuaShape* find_field(const FieldShapes& fields, std::string_view name);

}  // namespace dust
