#pragma once

#include <bitset>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/rule.hpp"
#include "engine/translations.hpp"
#include "engine/verbs.hpp"

// House rules as data. The engine cannot read their expressions: an Interpreter does that for it.
namespace dust {

// Where an expression was written, which only its interpreter needs to know.
struct ExpressionOrigin;

// One that a rule leaves out has no code.
struct Expression {
    std::string code;
    std::shared_ptr<const ExpressionOrigin> origin;

    bool operator==(const Expression& other) const { return code == other.code; }
};

enum class HouseRole : std::uint8_t { Forbid, Adjust, Invariant, Trigger, Action, Permit };
enum class Adjusted : std::uint8_t {
    Income,
    Reinforcement,
    Moves,
    Attacks,
    Vp,
    Dice,
    HitFaces,
    Initiative,
    Cost,
    Rerolls
};

// When a trigger runs.
enum class Moment : std::uint8_t {
    Setup,
    Round,
    Reinforce,
    Production,
    Movement,
    Combat,
    End,
    Play,
    Claim,
    Build,
    Produce,
    Buy,
    Move,
    Attack,
    Retreat,
    Use,
    Losses,
    Roll,
    Capture,
    BattleEnd,
    Scoring
};
// When a new action may be taken, and by whom.
enum class During : std::uint8_t { Cards, Reinforce, Production, Movement, Combat, Battle };
enum class TakenBy : std::uint8_t { Turn, Anyone, Chance };
// What has to end for a counter to be reset, or for an action to be usable again. `Never` is once a game.
enum class Span : std::uint8_t { Never, Battle, Turn, Round };
enum class CounterIndex : std::uint8_t { Player, Area, Unit };

template <>
inline constexpr auto kWords<HouseRole> = word_list("forbid", "adjust", "invariants", "triggers", "actions", "permit");
template <>
inline constexpr auto kWords<Adjusted> = word_list("income", "reinforcement", "moves", "attacks", "score", "dice",
                                                   "hit_faces", "initiative", "cost", "rerolls");
template <>
inline constexpr auto kWords<Moment> = word_list("setup", "round", "reinforce", "production", "movement", "combat",
                                                 "end", "play", "claim", "build", "produce", "buy", "move", "attack",
                                                 "retreat", "use", "losses", "roll", "capture", "battle_end",
                                                 "scoring");
template <>
inline constexpr auto kWords<During> = word_list("cards", "reinforce", "production", "movement", "combat", "battle");
template <>
inline constexpr auto kWords<TakenBy> = word_list("turn", "anyone", "chance");
template <>
inline constexpr auto kWords<Span> = word_list("never", "battle", "turn", "round");
template <>
inline constexpr auto kWords<CounterIndex> = word_list("player", "area", "unit");
template <>
inline constexpr std::string_view kWordGroup<Adjusted> = "adjusted";
template <>
inline constexpr std::string_view kWordGroup<Span> = "span";

// What `once` calls each Span.
inline constexpr auto kOnceWords = word_list("game", "battle", "turn", "round");

using Moments = std::bitset<kWords<Moment>.size()>;

// The key under which a house rule of each role has its `expression`.
inline constexpr auto kExpressionKeys = word_list("when", "add", "holds", "when", "when", "when");

// One field of a new action.
struct Take {
    std::string name;
    TakeKind kind{};
    int least = 0;  // of a number
    int most = 0;

    bool operator==(const Take&) const = default;
};

struct NewAction {
    std::string name;
    std::bitset<kWords<During>.size()> during{};
    TakenBy by = TakenBy::Turn;
    std::vector<Take> takes{};
    std::optional<Span> once{};
    Expression due{};

    bool operator==(const NewAction&) const = default;
};

struct HouseRule {
    std::string id;
    std::string text;
    HouseRole role{};
    Expression expression;  // a `when` that is left out is true
    Verbs verbs{};          // that it may forbid
    Adjusted value{};       // that it adjusts
    Moments at{};           // of a trigger
    Expression script{};    // the `do` of a trigger or an action
    NewAction action{};
    RuleBits waives{};  // of a permit
    Translations texts{};

    bool operator==(const HouseRule&) const = default;
};

// A whole number that is part of the position, or one for each player, area or unit, or for each pair of those.
struct Counter {
    std::string name;
    std::vector<CounterIndex> per{};
    int start = 0;
    Span reset = Span::Never;
    std::string label{};
    Translations labels{};

    bool operator==(const Counter&) const = default;
};

// The indices are players (kNeutral too), areas or units, as the counter's `per` says. Those that it lacks are 0.
struct CounterEntry {
    int counter = 0;
    std::array<int, 2> indices{};

    bool operator==(const CounterEntry&) const = default;
};

// A number, or with `body` a function, that every expression may name.
struct Definition {
    std::string name;
    int number = 0;
    std::vector<std::string> parameters{};
    Expression body{};

    bool operator==(const Definition&) const = default;
};

struct Ability {
    std::string name;
    std::vector<Card> cards{};

    bool operator==(const Ability&) const = default;
};

// The verbs of the actions that a built-in rule can refuse, if a permit can waive it. Otherwise none.
Verbs verbs_if_waivable(Rule rule);

}  // namespace dust
