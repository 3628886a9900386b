#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

#include "engine/ids.hpp"

// The closed vocabularies of the game, each with the words that files and messages use for it.
namespace dust {

enum class Terrain : std::uint8_t { Land, Sea };
enum class Phase : std::uint8_t {
    Deal,
    Cards,
    ClaimCapital,
    ClaimVk,
    ClaimLand,
    PlaceCentres,
    Reinforce,
    Production,
    Movement,
    Combat,
    Over
};

enum class MoveKind : std::uint8_t { Land, Sea, Amphibious, Strategic };
// A bombardment is no player's attack: only the effect `strike` opens one.
enum class AttackKind : std::uint8_t { Land, Amphibious, Naval, Shore, Antisub, Bombard };
inline constexpr int kDeclaredAttackKinds = index_of(AttackKind::Bombard);
enum class Allowance : std::uint8_t { Points, Moves, Attacks };
enum class Ending : std::uint8_t { Reinforce, Production, Movement, Combat, Turn };
enum class Side : std::uint8_t { Attacker, Defender, Both };
enum class Outcome : std::uint8_t { None, Captured, Repelled, Mutual, Ceasefire, Strike };
enum class Supremacy : std::uint8_t { Land, Sea, Centres };

template <class... Words>
constexpr auto word_list(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

// The words of an enumeration, in the order of its enumerators.
template <class Enum>
inline constexpr auto kWords = word_list();

template <>
inline constexpr auto kWords<bool> = word_list("false", "true");
template <>
inline constexpr auto kWords<Terrain> = word_list("land", "sea");
template <>
inline constexpr auto kWords<Phase> = word_list("deal", "cards", "claim_capital", "claim_vk", "claim_land",
                                                "place_centres", "reinforce", "production", "movement", "combat",
                                                "over");

template <>
inline constexpr auto kWords<MoveKind> = word_list("land", "sea", "amphibious", "strategic");
template <>
inline constexpr auto kWords<AttackKind> = word_list("land", "amphibious", "naval", "shore", "antisub", "bombard");
template <>
inline constexpr auto kWords<Allowance> = word_list("points", "moves", "attacks");
template <>
inline constexpr auto kWords<Ending> = word_list("reinforce", "production", "movement", "combat", "turn");
template <>
inline constexpr auto kWords<Side> = word_list("attacker", "defender", "both");
template <>
inline constexpr auto kWords<Outcome> = word_list("none", "captured", "repelled", "mutual", "ceasefire", "strike");
template <>
inline constexpr auto kWords<Supremacy> = word_list("land", "sea", "centres");

// What the IDs of an enumeration's messages start with: "phase", for "phase.combat".
template <class Enum>
inline constexpr std::string_view kWordGroup{};
template <>
inline constexpr std::string_view kWordGroup<Terrain> = "terrain";
template <>
inline constexpr std::string_view kWordGroup<Phase> = "phase";
template <>
inline constexpr std::string_view kWordGroup<MoveKind> = "move-kind";
template <>
inline constexpr std::string_view kWordGroup<AttackKind> = "attack-kind";
template <>
inline constexpr std::string_view kWordGroup<Ending> = "ending";
template <>
inline constexpr std::string_view kWordGroup<Side> = "side";
template <>
inline constexpr std::string_view kWordGroup<Outcome> = "outcome";
template <>
inline constexpr std::string_view kWordGroup<Supremacy> = "supremacy";

template <>
inline constexpr std::string_view kWordGroup<Allowance> = "allowance";

template <class Enum>
constexpr std::string_view word(Enum value) {
    return kWords<Enum>[index_of(value)];
}

constexpr std::span<const std::string_view> declared_attack_words() {
    return std::span(kWords<AttackKind>).first(kDeclaredAttackKinds);
}

inline constexpr std::array kSides{Side::Attacker, Side::Defender};
inline constexpr std::array kSupremacies{Supremacy::Land, Supremacy::Sea, Supremacy::Centres};

constexpr Side opposite(Side side) {
    return side == Side::Attacker ? Side::Defender : Side::Attacker;
}

constexpr bool is_strike(AttackKind kind) {
    return kind >= AttackKind::Shore;
}
constexpr bool sides_alternate(AttackKind kind) {
    return kind == AttackKind::Land || kind == AttackKind::Amphibious;
}

constexpr Terrain terrain_of(MoveKind kind) {
    return kind == MoveKind::Sea ? Terrain::Sea : Terrain::Land;
}
// Where the attackers set out from, and what the defenders stand on.
constexpr Terrain terrain_of(AttackKind kind, Side side) {
    const AttackKind strike_at_sea = side == Side::Attacker ? AttackKind::Shore : AttackKind::Antisub;
    return kind == AttackKind::Naval || kind == strike_at_sea ? Terrain::Sea : Terrain::Land;
}

class PhaseSet {
public:
    constexpr PhaseSet(std::initializer_list<Phase> phases) {
        for (const Phase phase : phases) {
            bits_ |= 1U << index_of(phase);
        }
    }
    constexpr bool contains(Phase phase) const { return (bits_ >> index_of(phase) & 1U) != 0; }

private:
    unsigned bits_ = 0;
};
constexpr bool is_placing_phase(Phase phase) {
    return phase >= Phase::ClaimCapital && phase <= Phase::PlaceCentres;
}
constexpr bool is_spending_phase(Phase phase) {
    return phase == Phase::Reinforce || phase == Phase::Production;
}
constexpr bool is_turn_phase(Phase phase) {
    return phase >= Phase::Production && phase <= Phase::Combat;
}
constexpr bool has_active_player(Phase phase) {
    return phase >= Phase::ClaimCapital && phase <= Phase::Combat;
}

constexpr std::optional<Allowance> allowance_in(Phase phase) {
    return is_spending_phase(phase)   ? Allowance::Points
           : phase == Phase::Movement ? Allowance::Moves
           : phase == Phase::Combat   ? std::optional(Allowance::Attacks)
                                      : std::nullopt;
}

// The `end` that closes `phase`, which is one of reinforce, production, movement and combat.
constexpr Ending ending_of(Phase phase) {
    return static_cast<Ending>(index_of(phase) - index_of(Phase::Reinforce));
}

// One value for the attacker and one for the defender.
template <class T>
struct BySide {
    T attacker{};
    T defender{};

    T& operator[](Side side) { return side == Side::Attacker ? attacker : defender; }
    const T& operator[](Side side) const { return side == Side::Attacker ? attacker : defender; }
    bool operator==(const BySide&) const = default;
};

}  // namespace dust
