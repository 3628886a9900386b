#pragma once

#include <variant>
#include <vector>

#include "dsl/lua/expression.hpp"
#include "engine/position.hpp"

namespace dust {

// One thing that `expect` can state, in the order in which a whole state is written.
enum class Field : std::uint8_t {
    Round,
    Phase,
    Order,
    Turn,
    Points,
    MovesLeft,
    AttacksLeft,
    Card,  // from here to Vp, of a player
    Hand,
    HandSize,
    Home,
    CapitalTokens,
    VkTokens,
    Vp,
    Supremacy,  // of a Supremacy
    Occupants,  // these two, of an area
    Centre,
    BattleOpen,
    BattleKind,  // from here to Defenders, only while a battle is open
    BattleFrom,
    BattleTo,
    ToRoll,
    Dice,  // these two, of a Side, or with no subject of whoever is to roll
    HitChance,
    Misses,
    Attackers,
    Defenders,
    Outcome,
    Winners
};

inline constexpr int kNoSubject = -1;

struct Fraction {
    std::int64_t over = 0;
    std::int64_t under = 1;

    bool operator==(const Fraction& other) const { return over * other.under == other.over * under; }
};

struct NoBattle {
    bool operator==(const NoBattle&) const = default;
};

// Keywords, players and areas are held as their numbers. Hands and winners are sorted. A played card is a list of
// one or none. AreaContents never has a centre, which is a field of its own.
using Value =
    std::variant<NoBattle, std::int64_t, std::vector<PlayerId>, std::vector<Card>, AreaContents, Units, Fraction>;

struct Statement {
    Field field{};
    int subject = kNoSubject;
    Value value{};
    Place place{};

    bool operator==(const Statement&) const = default;
};

struct Expectation {
    std::vector<Statement> statements;
    std::vector<Expression> that;

    bool empty() const { return statements.empty() && that.empty(); }
    bool operator==(const Expectation&) const = default;
};

// What is so in `state`.
Value observe(const Game& game, const State& state, Field field, int subject);

// The whole state, as an expectation that it meets.
Expectation snapshot(const Game& game, const State& state);

}  // namespace dust
