#pragma once

#include <array>
#include <cstdint>

namespace dust {

// Dense indices into a Game's areas, players (in seat order) and unit types.
using AreaId = int;
using PlayerId = int;
using UnitId = int;

// VP add up over as many rounds as a scenario has steps for, which passes 32 bits.
using Score = std::int64_t;

inline constexpr int kMinPlayers = 2;
inline constexpr int kMaxPlayers = 6;
inline constexpr int kMaxAreas = 1024;
inline constexpr int kMaxUnitTypes = 16;
// The largest count or parameter. It lets a State keep its counts in 16 bits.
inline constexpr int kMaxCount = 10'000;

inline constexpr AreaId kNoArea = -1;
inline constexpr UnitId kNoUnit = -1;
inline constexpr PlayerId kNobody = -1;
inline constexpr PlayerId kNeutral = kMaxPlayers;

template <class T>
using PerPlayer = std::array<T, kMaxPlayers>;

constexpr bool is_player(PlayerId id) {
    return id >= 0 && id < kMaxPlayers;
}

// The position of an enumerator, for tables that have one entry for each.
template <class Enum>
constexpr int index_of(Enum value) {
    return static_cast<int>(value);
}

}  // namespace dust
