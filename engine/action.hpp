#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "engine/card.hpp"
#include "engine/keywords.hpp"
#include "engine/units.hpp"

// Actions leave nothing open: chance has been resolved, and defaults filled in, before the engine sees one.
namespace dust {

struct Deal {
    PerPlayer<std::vector<Card>> hands{};
    bool operator==(const Deal&) const = default;
};

struct Play {
    PerPlayer<std::optional<Card>> cards{};
    bool operator==(const Play&) const = default;
};

struct Claim {
    AreaId area = kNoArea;
    bool operator==(const Claim&) const = default;
};

struct Build {
    AreaId area = kNoArea;
    bool operator==(const Build&) const = default;
};

struct Produce {
    AreaId at = kNoArea;
    Units units{};
    AreaId to = kNoArea;  // for the sea units
    bool operator==(const Produce&) const = default;
};

struct Buy {
    Card card{};
    bool operator==(const Buy&) const = default;
};

// Some units, and where they set out from.
struct Force {
    AreaId from = kNoArea;
    Units units{};
    bool operator==(const Force&) const = default;
};

struct Move {
    MoveKind kind{};
    Force force{};
    AreaId to = kNoArea;
    // Only a strategic move has more, each from another area. Other moves thus allocate nothing.
    std::vector<Force> more_forces{};

    int origin_count() const { return 1 + static_cast<int>(more_forces.size()); }
    const Force& origin(int index) const { return index == 0 ? force : more_forces[index - 1]; }
    Force& origin(int index) { return index == 0 ? force : more_forces[index - 1]; }
    bool operator==(const Move&) const = default;
};

struct Attack {
    AttackKind kind{};
    Force force{};
    AreaId to = kNoArea;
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
    bool operator==(const Roll&) const = default;
};

struct Retreat {
    UnitId unit = kNoUnit;
    AreaId to = kNoArea;  // an attacker may leave it open
    bool operator==(const Retreat&) const = default;
};

struct End {
    Ending what{};
    bool operator==(const End&) const = default;
};

// In the order of Verb.
using ActionBody = std::variant<Deal, Play, Claim, Build, Produce, Buy, Move, Attack, Roll, Retreat, End>;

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

// Joins lambdas into one visitor for std::visit.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace dust
