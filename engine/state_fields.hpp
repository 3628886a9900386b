#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>
#include <vector>

#include "engine/holdings.hpp"
#include "engine/members.hpp"
#include "engine/position.hpp"
#include "engine/queries.hpp"

// Each field of the state is described here, once. `given`, `expect`, the schema, expressions and the packing of
// states are loops over these rows, and a member that has no row fails to compile.
namespace dust {

// What a field has a value for each of. An Actor is a player, or kNobody for chance. An Entry is one of a counter.
enum class Subject : std::uint8_t { Game, Player, Area, Supremacy, Side, Actor, Entry, Counter };
// Of a field of the game, and of one by Side for whoever is to roll.
inline constexpr int kNoSubject = -1;

// A counter's entry as a subject, and back.
constexpr int subject_of(const CounterEntry& entry) {
    return (entry.counter * kMaxAreas + entry.indices[0]) * kMaxAreas + entry.indices[1];
}
constexpr CounterEntry entry_of(int subject) {
    return {subject / kMaxAreas / kMaxAreas, {subject / kMaxAreas % kMaxAreas, subject % kMaxAreas}};
}

enum class FieldType : std::uint8_t {
    Number,
    Signed,
    Switch,
    Keyword,
    Player,
    Area,
    Presence,  // of a battle; this and those above are held as numbers
    Order,
    PlayerSet,
    PlayedCard,
    Cards,
    Actions,
    Occupants,
    Units,
    Chance
};

struct Fraction {
    std::int64_t over = 0;
    std::int64_t under = 1;

    bool operator==(const Fraction& other) const {
        const std::int64_t common = std::gcd(over, under);
        const std::int64_t theirs = std::gcd(other.over, other.under);
        return over / common == other.over / theirs && under / common == other.under / theirs;
    }
};

struct NoBattle {
    bool operator==(const NoBattle&) const = default;
};

// Cards, sets of players and the names of actions are sorted. A played card is a list of one or none. AreaContents
// never has a centre, which is a field of its own.
using Value = std::variant<NoBattle, std::int64_t, std::vector<PlayerId>, std::vector<Card>, AreaContents, Units,
                           Fraction, std::vector<std::string>>;

struct StateField {
    std::string_view key{};     // in `expect`; empty for what no file shows
    std::string_view subkey{};  // below its subject, or below `battle`
    Subject subject = Subject::Game;
    FieldType type = FieldType::Number;
    std::string_view lua{};  // a variable, a function of a player, or a field of `battle`; for numbers only
    bool given = false;      // a starting position may state it
    bool scripted = false;   // a whole state shows it only under a ruleset that has effects
    // One of these two reads it.
    std::int64_t (*number)(const Game&, const State&, int subject) = nullptr;
    Value (*compound)(const Game&, const State&, int subject) = nullptr;

    std::span<const std::string_view> words{};  // of a Keyword
    std::string_view word_group{};
    PerPlayer<Score> PlayerCounts::*count = nullptr;

    // It has a value only while a battle is open.
    constexpr bool is_of_battle() const { return key == "battle" && !subkey.empty(); }
};

// The row of a data member. Other rows show what follows from those, or what the buffer holds.
template <class Owner, class T>
struct StoredField : StateField {
    using Type = T;
    T Owner::*member;
};

template <class Owner, class T>
constexpr StoredField<Owner, T> row_of(const StateField& field, T Owner::*member) {
    return {field, member};
}

template <class T>
concept NumberList = requires(T list) {
    static_cast<std::int64_t>(list[0]);
};

template <class Owner, class T>
std::int64_t number_at(T Owner::*member, const State& state, [[maybe_unused]] int subject) {
    const T* value = nullptr;
    if constexpr (std::is_same_v<Owner, Battle>) {
        value = &(*state.battle.*member);
    } else {
        value = &(state.*member);
    }
    if constexpr (NumberList<T>) {
        return static_cast<std::int64_t>((*value)[subject]);
    } else {
        return static_cast<std::int64_t>(*value);
    }
}

template <auto Member>
std::int64_t number_in(const Game& /*game*/, const State& state, int subject) {
    return number_at(Member, state, subject);
}

template <auto Member, auto Reader = nullptr>
constexpr auto stored(StateField field = {}) {
    using Row = decltype(row_of(field, Member));
    using T = typename Row::Type;
    if constexpr (std::is_enum_v<T>) {
        field.type = FieldType::Keyword;
        field.words = kWords<T>;
        field.word_group = kWordGroup<T>;
    }
    if constexpr (!std::is_null_pointer_v<decltype(Reader)>) {
        field.number = Reader;
    } else if constexpr (std::is_scalar_v<T> || NumberList<T>) {
        field.number = number_in<Member>;
    }
    return row_of(field, Member);
}

// A member of PlayerCounts. It goes by one name everywhere.
template <auto Member>
constexpr auto player_count(std::string_view key) {
    return stored<Member>({.key = key, .subject = Subject::Player, .lua = key, .given = true, .count = Member});
}

namespace observed {
// The readers that take more than naming a member.
std::int64_t turn(const Game& game, const State& state, int subject);
std::int64_t hand_size(const Game& game, const State& state, PlayerId player);
std::int64_t capital_tokens(const Game& game, const State& state, PlayerId player);
std::int64_t vk_tokens(const Game& game, const State& state, PlayerId player);
std::int64_t centre(const Game& game, const State& state, AreaId area);
std::int64_t battle(const Game& game, const State& state, int subject);
std::int64_t dice(const Game& game, const State& state, int side);
std::int64_t misses(const Game& game, const State& state, int subject);
std::int64_t discard_count(const Game& game, const State& state, int subject);
std::int64_t counter(const Game& game, const State& state, int entry);
std::int64_t changed_entries(const Game& game, const State& state, int counter);
Value discards(const Game& game, const State& state, int subject);
Value used(const Game& game, const State& state, PlayerId actor);
Value out(const Game& game, const State& state, int subject);
Value order(const Game& game, const State& state, int subject);
Value card(const Game& game, const State& state, PlayerId player);
Value hand(const Game& game, const State& state, PlayerId player);
Value occupants(const Game& game, const State& state, AreaId area);
Value hit_chance(const Game& game, const State& state, int side);
Value attackers(const Game& game, const State& state, int subject);
Value defenders(const Game& game, const State& state, int subject);
Value winners(const Game& game, const State& state, int subject);
}  // namespace observed

// In the order in which a whole state is written.
inline constexpr std::tuple kStateFields{
    stored<&State::round>({.key = "round", .lua = "round", .given = true}),
    stored<&State::phase>({.key = "phase", .lua = "phase", .given = true}),
    stored<&State::pass>(),
    stored<&State::order>({.key = "order", .type = FieldType::Order, .given = true, .compound = observed::order}),
    stored<&State::turn_index, observed::turn>(
        {.key = "turn", .type = FieldType::Player, .lua = "turn", .given = true}),
    stored<&State::points>({.key = "points", .lua = "points", .given = true}),
    stored<&State::moves_left>({.key = "moves_left", .lua = "moves_left", .given = true}),
    stored<&State::attacks_left>({.key = "attacks_left", .lua = "attacks_left", .given = true}),
    stored<&State::played>({.key = "cards",
                            .subject = Subject::Player,
                            .type = FieldType::PlayedCard,
                            .given = true,
                            .compound = observed::card}),
    StateField{.key = "hands",
               .subject = Subject::Player,
               .type = FieldType::Cards,
               .given = true,
               .compound = observed::hand},
    StateField{.key = "hands", .subject = Subject::Player, .number = observed::hand_size},
    StateField{
        .key = "discards", .type = FieldType::Cards, .given = true, .scripted = true, .compound = observed::discards},
    StateField{.key = "discards", .number = observed::discard_count},
    stored<&State::home>(
        {.key = "capitals", .subject = Subject::Player, .type = FieldType::Area, .lua = "home", .given = true}),
    StateField{.key = "tokens", .subkey = "capital", .subject = Subject::Player, .number = observed::capital_tokens},
    StateField{.key = "tokens", .subkey = "vk", .subject = Subject::Player, .number = observed::vk_tokens},
    player_count<&State::vp>("vp"),
    stored<&State::supremacy>(
        {.key = "supremacy", .subject = Subject::Supremacy, .type = FieldType::Player, .given = true}),
    StateField{.key = "board",
               .subject = Subject::Area,
               .type = FieldType::Occupants,
               .given = true,
               .compound = observed::occupants},
    StateField{.key = "board",
               .subkey = "centre",
               .subject = Subject::Area,
               .type = FieldType::Switch,
               .number = observed::centre},
    stored<&State::battle, observed::battle>({.key = "battle", .type = FieldType::Presence}),
    stored<&Battle::kind>({.key = "battle", .subkey = "kind", .lua = "kind"}),
    stored<&Battle::from>({.key = "battle", .subkey = "from", .type = FieldType::Area, .lua = "from"}),
    stored<&Battle::to>({.key = "battle", .subkey = "to", .type = FieldType::Area, .lua = "to"}),
    stored<&Battle::players>(),
    stored<&Battle::retreats>(),
    stored<&Battle::bombard_dice>(),
    stored<&Battle::attackers>(
        {.key = "battle", .subkey = "attackers", .type = FieldType::Units, .compound = observed::attackers}),
    StateField{.key = "battle", .subkey = "defenders", .type = FieldType::Units, .compound = observed::defenders},
    stored<&Battle::misses, observed::misses>({.key = "battle", .subkey = "misses", .lua = "misses"}),
    stored<&Battle::to_roll>({.key = "battle", .subkey = "to_roll"}),
    StateField{.key = "battle", .subkey = "dice", .subject = Subject::Side, .number = observed::dice},
    StateField{.key = "battle",
               .subkey = "hit_chance",
               .subject = Subject::Side,
               .type = FieldType::Chance,
               .compound = observed::hit_chance},
    StateField{.key = "counters",
               .subject = Subject::Entry,
               .type = FieldType::Signed,
               .given = true,
               .number = observed::counter},
    // How many entries are not at their start, so that a large counter need not state the others.
    StateField{
        .key = "counters", .subkey = "(changed)", .subject = Subject::Counter, .number = observed::changed_entries},
    StateField{.key = "used",
               .subject = Subject::Actor,
               .type = FieldType::Actions,
               .given = true,
               .compound = observed::used},
    stored<&State::out>(
        {.key = "out", .type = FieldType::PlayerSet, .given = true, .scripted = true, .compound = observed::out}),
    stored<&State::outcome>({.key = "outcome", .lua = "outcome"}),
    stored<&State::winner>({.key = "winners", .type = FieldType::PlayerSet, .compound = observed::winners}),
};

// Calls `visit` with a pointer to each member of Owner, or of its base, the last row first.
template <class Owner, std::size_t kRow = std::tuple_size_v<decltype(kStateFields)>, class Visit>
[[gnu::always_inline]] constexpr void for_each_member(Visit&& visit) {
    if constexpr (kRow > 0) {
        if constexpr (requires(Owner owner) { owner.*std::get<kRow - 1>(kStateFields).member; }) {
            constexpr auto kMember = std::get<kRow - 1>(kStateFields).member;
            visit(kMember);
        }
        for_each_member<Owner, kRow - 1>(visit);
    }
}

template <class Owner>
constexpr std::size_t described_members() {
    std::size_t count = 0;
    for_each_member<Owner>([&](auto) { ++count; });
    return count;
}

// A base counts as one member.
static_assert(described_members<PlayerCounts>() == member_count<PlayerCounts>() &&
                  described_members<StateMembers>() ==
                      member_count<PlayerCounts>() + member_count<Seats>() + member_count<StateMembers>() - 2 &&
                  described_members<Battle>() == member_count<Battle>(),
              "each member of the state needs a row in kStateFields");

// The rows that have a key, and those of them that are members of PlayerCounts.
const std::vector<StateField>& state_fields();
const std::vector<StateField>& player_counts();

// What is so in `state`.
Value observe(const Game& game, const State& state, const StateField& field, int subject);

}  // namespace dust
