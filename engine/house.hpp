#pragma once

#include <memory>
#include <string>

#include "engine/verbs.hpp"

// House rules as data. The engine cannot read their expressions: an Interpreter does that for it.
namespace dust {

// Where an expression was written, which only its interpreter needs to know.
struct ExpressionOrigin;

struct Expression {
    std::string code;
    std::shared_ptr<const ExpressionOrigin> origin;

    bool operator==(const Expression& other) const { return code == other.code; }
};

enum class HouseRole : std::uint8_t { Forbid, Adjust, Invariant };
enum class Adjusted : std::uint8_t { Income, Reinforcement, Moves, Attacks, Vp, Dice, HitFaces, Initiative, Cost };

template <>
inline constexpr auto kWords<HouseRole> = word_list("forbid", "adjust", "invariants");
template <>
inline constexpr auto kWords<Adjusted> = word_list("income", "reinforcement", "moves", "attacks", "score", "dice",
                                                   "hit_faces", "initiative", "cost");

template <>
inline constexpr std::string_view kWordGroup<Adjusted> = "adjusted";

// The key under which a house rule of each role has its expression.
inline constexpr auto kExpressionKeys = word_list("when", "add", "holds");

struct HouseRule {
    std::string id;
    std::string text;
    HouseRole role{};
    Expression expression;
    Verbs verbs{};     // that it may forbid
    Adjusted value{};  // that it adjusts

    bool operator==(const HouseRule&) const = default;
};

}  // namespace dust
