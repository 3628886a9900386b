#pragma once

#include <array>
#include <optional>
#include <variant>
#include <vector>

#include "engine/action_fields.hpp"
#include "engine/card.hpp"
#include "engine/keywords.hpp"
#include "engine/overloaded.hpp"
#include "engine/rule.hpp"

// Each verb is described here, once. Actions leave nothing open: chance has been resolved, and defaults filled in,
// before the engine sees one.
namespace dust {

enum class Verb : std::uint8_t { Deal, Play, Claim, Build, Produce, Buy, Move, Attack, Roll, Retreat, End, Use };

// Verbs, with moves, attacks and endings told apart, in the order in which `legal` offers them.
// The moves follow MoveKind, and the attacks AttackKind.
enum class ActionKind : std::uint8_t {
    Deal,
    Play,
    Claim,
    Produce,
    Build,
    Buy,
    LandMove,
    SeaMove,
    AmphibiousMove,
    StrategicMove,
    LandAttack,
    AmphibiousAttack,
    NavalAttack,
    ShoreAttack,
    AntisubAttack,
    Roll,
    Retreat,
    Use,
    EndPhase,
    EndTurn
};
inline constexpr int kActionKindCount = index_of(ActionKind::EndTurn) + 1;

struct VerbInfo {
    Verb verb{};
    std::string_view keyword;
    ActionKind kind{};  // its first, if it has several
    PhaseSet phases;
    int kind_count = 1;
    bool in_battle = false;  // it is allowed while a battle is open, and only then
    bool has_actor = true;
};

struct Deal {
    PerPlayer<std::vector<Card>> hands{};

    static constexpr VerbInfo kInfo{
        .verb = Verb::Deal, .keyword = "deal", .kind = ActionKind::Deal, .phases = {Phase::Deal}, .has_actor = false};
    static constexpr auto fields() { return std::make_tuple(field<HandsField>("hands", &Deal::hands)); }
    bool operator==(const Deal&) const = default;
};

struct Play {
    PerPlayer<std::optional<Card>> cards{};

    static constexpr VerbInfo kInfo{
        .verb = Verb::Play, .keyword = "play", .kind = ActionKind::Play, .phases = {Phase::Cards}, .has_actor = false};
    static constexpr auto fields() { return std::make_tuple(field<PlayedCardsField>("card", &Play::cards)); }
    bool operator==(const Play&) const = default;
};

struct Claim {
    AreaId area = kNoArea;

    static constexpr VerbInfo kInfo{
        Verb::Claim, "claim", ActionKind::Claim, {Phase::ClaimCapital, Phase::ClaimVk, Phase::ClaimLand}};
    static constexpr auto fields() { return std::make_tuple(field<AreaField>("area", &Claim::area)); }
    bool operator==(const Claim&) const = default;
};

struct Build {
    AreaId area = kNoArea;

    static constexpr VerbInfo kInfo{Verb::Build, "build", ActionKind::Build, {Phase::PlaceCentres, Phase::Production}};
    static constexpr auto fields() { return std::make_tuple(field<AreaField>("area", &Build::area)); }
    bool operator==(const Build&) const = default;
};

struct Produce {
    AreaId at = kNoArea;
    Units units{};
    AreaId to = kNoArea;  // for the sea units

    static constexpr VerbInfo kInfo{
        Verb::Produce, "produce", ActionKind::Produce, {Phase::Reinforce, Phase::Production}};
    static constexpr auto fields() {
        return std::make_tuple(field<OriginField>("at", &Produce::at), field<UnitsField>("units", &Produce::units),
                               field<OptionalAreaField>("to", &Produce::to));
    }
    bool operator==(const Produce&) const = default;
};

struct Buy {
    Card card{};

    static constexpr VerbInfo kInfo{Verb::Buy, "buy", ActionKind::Buy, {Phase::Production}};
    static constexpr auto fields() { return std::make_tuple(field<DrawnCardField>("card", &Buy::card)); }
    bool operator==(const Buy&) const = default;
};

struct Move {
    MoveKind kind{};
    JoinedForce force{};
    AreaId to = kNoArea;

    static constexpr VerbInfo kInfo{
        Verb::Move, "move", ActionKind::LandMove, {Phase::Movement}, kWords<MoveKind>.size()};
    static constexpr auto fields() {
        return std::make_tuple(field<ForceField>("from", &Move::force), field<AreaField>("to", &Move::to),
                               field<KindField>("kind", &Move::kind));
    }
    bool operator==(const Move&) const = default;
};

struct Attack {
    AttackKind kind{};
    Force force{};
    AreaId to = kNoArea;

    static constexpr VerbInfo kInfo{
        Verb::Attack, "attack", ActionKind::LandAttack, {Phase::Combat}, kDeclaredAttackKinds};
    static constexpr auto fields() {
        return std::make_tuple(field<ForceField>("from", &Attack::force), field<AreaField>("to", &Attack::to),
                               field<KindField>("kind", &Attack::kind));
    }
    bool operator==(const Attack&) const = default;
};

struct Shot {
    int hits = 0;
    std::optional<Units> kill{};  // the enemy's losses, if the shooter chooses them

    bool operator==(const Shot&) const = default;
};

struct Roll {
    Shot shot{};                  // of the side to roll, and at sea of the attacker
    std::optional<Shot> reply{};  // of the defender at sea

    const Shot& of(Side side) const { return side == Side::Defender && reply ? *reply : shot; }
    Shot& of(Side side) { return side == Side::Defender && reply ? *reply : shot; }

    static constexpr VerbInfo kInfo{
        .verb = Verb::Roll, .keyword = "roll", .kind = ActionKind::Roll, .phases = {Phase::Combat}, .in_battle = true};
    static constexpr auto fields() { return std::make_tuple(field<ShotsField>("shots", std::identity{})); }
    bool operator==(const Roll&) const = default;
};

struct Retreat {
    UnitId unit = kNoUnit;
    AreaId to = kNoArea;  // an attacker may leave it open

    static constexpr VerbInfo kInfo{.verb = Verb::Retreat,
                                    .keyword = "retreat",
                                    .kind = ActionKind::Retreat,
                                    .phases = {Phase::Combat},
                                    .in_battle = true};
    static constexpr auto fields() {
        return std::make_tuple(field<UnitField>("unit", &Retreat::unit), field<OptionalAreaField>("to", &Retreat::to));
    }
    bool operator==(const Retreat&) const = default;
};

struct End {
    Ending what{};

    static constexpr VerbInfo kInfo{Verb::End,
                                    "end",
                                    ActionKind::EndPhase,
                                    {Phase::Reinforce, Phase::Production, Phase::Movement, Phase::Combat},
                                    2};
    static constexpr auto fields() { return std::make_tuple(field<KeywordField>("phase", &End::what)); }
    bool operator==(const End&) const = default;
};

enum class TakeKind : std::uint8_t { None, Area, Player, Unit, HandCard, PileCard, Number };
inline constexpr std::size_t kMaxTakes = 3;

// What fills one field of a new action.
struct FieldValue {
    TakeKind kind = TakeKind::None;
    int number = 0;  // or the area, player or unit
    Card card{};

    bool operator==(const FieldValue&) const = default;
};

// An action that the ruleset declares. Its own `during` and `by` say when it is taken, and by whom.
struct Use {
    Rule rule{};
    std::array<FieldValue, kMaxTakes> values{};

    static constexpr VerbInfo kInfo{Verb::Use, "use", ActionKind::Use, {}};
    static constexpr auto fields() { return std::make_tuple(field<UseField>("name", std::identity{})); }
    bool operator==(const Use&) const = default;
};

// In the order of Verb.
using ActionBody = std::variant<Deal, Play, Claim, Build, Produce, Buy, Move, Attack, Roll, Retreat, End, Use>;

struct Action {
    PlayerId by = kNobody;
    ActionBody body{};

    Verb verb() const { return static_cast<Verb>(body.index()); }
    template <class T>
    const T* as() const {
        return std::get_if<T>(&body);
    }

    bool operator==(const Action&) const = default;
};

}  // namespace dust
