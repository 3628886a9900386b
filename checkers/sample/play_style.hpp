#pragma once

#include <array>
#include <cstdint>

#include "engine/option.hpp"

namespace dust {

enum class Luck : std::uint8_t { Fair, Poor, Wild };

// How one random game is played. Uniform play never reaches a capital assault or an empty supply; a game that does
// only a few things does them a lot (swarm testing). The default plays every kind of action, with fair dice.
struct PlayStyle {
    std::array<int, kActionKindCount> weights = even_weights();  // 0 switches a kind off, unless nothing else is legal
    int favourite_unit = -1;  // modulo the number of types: produced whenever it can be
    bool all_in = false;      // sends and produces as many units as it can
    bool storms_capitals = false;
    Luck luck = Luck::Fair;

    static constexpr std::array<int, kActionKindCount> even_weights() {
        std::array<int, kActionKindCount> even{};
        even.fill(8);
        even[index_of(ActionKind::Produce)] = even[index_of(ActionKind::Roll)] = 32;
        even[index_of(ActionKind::EndPhase)] = 2;
        even[index_of(ActionKind::EndTurn)] = 1;
        return even;
    }
};

}  // namespace dust
