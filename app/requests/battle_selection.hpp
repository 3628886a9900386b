#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "checkers/odds/matchup.hpp"

namespace dust {

// A battle by its armies alone, with units by their names.
struct BattleSelection {
    BySide<std::vector<std::pair<std::string, int>>> armies{};
    std::optional<AttackKind> kind{};  // by default land
    bool capital = false;
    bool centre = false;

    bool has_units() const { return !armies.attacker.empty() || !armies.defender.empty(); }
};

// How messages name the two armies.
inline constexpr BySide<std::string_view> kArmyFlags{"--attack", "--defend"};

// These three throw InputError. Unless it is partial, a matchup needs both armies.
UnitId unit_named(const Ruleset& rules, std::string_view flag, std::string_view name);
Matchup partial_matchup(const BattleSelection& battle, const Ruleset& rules);
Matchup whole_matchup(const BattleSelection& battle, const Ruleset& rules);

}  // namespace dust
