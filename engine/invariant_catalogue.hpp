#pragma once

#include <span>
#include <string_view>

#include "engine/rule.hpp"

namespace dust {

// The names of the invariants. The checkers themselves are in checkers/invariants/.
enum class Invariant : std::uint8_t {
    Supply,
    Board,
    Cards,
    Budget,
    Conservation,
    CapitalLock,
    CapitalInitiative,
    NeutralCapital,
    Truce,
    Ceasefire,
    Shield,
    Retreat,
    Scoring,
    Counters,
    SomeActionIsLegal  // inv.progress
};

struct InvariantInfo {
    std::string_view id;
    Rule guards;  // the rule whose example shows best what it watches
};

// In the order of the enumerators.
std::span<const InvariantInfo> invariant_catalogue();

inline const InvariantInfo& info(Invariant invariant) {
    return invariant_catalogue()[index_of(invariant)];
}

}  // namespace dust
