#pragma once

#include <string>
#include <string_view>

#include "app/cli/flags.hpp"
#include "checkers/odds/matchup.hpp"

namespace dust {

// --attack, --defend, --kind, --capital and --centre
class BattleFlags {
public:
    void declare(Flags& flags);

    AttackKind kind() const { return site_.kind; }
    bool has_units() const { return !units_.attacker.empty() || !units_.defender.empty(); }
    // Whether the command line has any of the five.
    bool given() const { return has_units() || kind_given_ || site_.capital || site_.centre; }

    // Throws InputError unless both armies are given. `stage` checks that they suit the kind.
    Matchup matchup(const Ruleset& rules) const;
    // The same, with no units for an army that is not given.
    Matchup partial_matchup(const Ruleset& rules) const;

private:
    BySide<std::string> units_;
    Matchup site_;
    bool kind_given_ = false;
};

// Throws InputError, in the name of `flag`, for a unit that the ruleset lacks.
UnitId unit_named(const Ruleset& rules, std::string_view flag, std::string_view name);

// The parts of "a, b,c", trimmed.
std::vector<std::string_view> comma_separated(std::string_view text);

}  // namespace dust
