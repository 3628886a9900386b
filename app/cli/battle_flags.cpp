#include "app/cli/battle_flags.hpp"

#include <fmt/format.h>

#include "dsl/values/vocabulary.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr BySide<std::string_view> kArmyFlags{"--attack", "--defend"};

Units army_from_flag(const Ruleset& rules, std::string_view flag, std::string_view text) {
    Units units;
    std::bitset<kMaxUnitTypes> named;
    for (const std::string_view part : comma_separated(text)) {
        const std::size_t equals = part.rfind('=');
        if (equals == std::string_view::npos) {
            throw InputError(
                "", fmt::format("{} takes UNIT=N, such as {}=3, with commas between several; {} is not that", flag,
                                rules.units.front().name, in_quotes(part)));
        }
        const UnitId unit = unit_named(rules, flag, trimmed(part.substr(0, equals)));
        if (named[unit]) {
            throw InputError("", fmt::format("{} names {} twice", flag, rules.units[unit].name));
        }
        named.set(unit);
        units[unit] = static_cast<int>(Flags::parse_number(fmt::format("{} in {}", rules.units[unit].name, flag),
                                                           trimmed(part.substr(equals + 1)), 0, kMaxCount));
    }
    return units;
}

}  // namespace

void BattleFlags::declare(Flags& flags) {
    flags.text("--attack", "UNITS", units_.attacker, "The attacking units, such as tank=3,mech=1");
    flags.text("--defend", "UNITS", units_.defender, "The defending units, such as tank=2");
    flags.one_of("--kind", kWords<AttackKind>, "The kind of attack (default: land)", [this](int index) {
        site_.kind = static_cast<AttackKind>(index);
        kind_given_ = true;
    });
    flags.toggle("--capital", site_.capital, "The target is the defender's live capital");
    flags.toggle("--centre", site_.centre, "The target has a production centre");
}

Matchup BattleFlags::matchup(const Ruleset& rules) const {
    for (const Side side : kSides) {
        if (units_[side].empty()) {
            throw InputError("",
                             fmt::format("{} is missing: a battle needs both --attack and --defend", kArmyFlags[side]));
        }
    }
    return partial_matchup(rules);
}

Matchup BattleFlags::partial_matchup(const Ruleset& rules) const {
    Matchup matchup = site_;
    for (const Side side : kSides) {
        if (!units_[side].empty()) {
            matchup.units[side] = army_from_flag(rules, kArmyFlags[side], units_[side]);
        }
    }
    return matchup;
}

UnitId unit_named(const Ruleset& rules, std::string_view flag, std::string_view name) {
    const Vocabulary units = unit_vocabulary(rules);
    if (const std::optional<int> unit = units.find(name)) {
        return *unit;
    }
    throw InputError("", fmt::format("{}: {}", flag, units.complain_of(name)));
}

std::vector<std::string_view> comma_separated(std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find(',', start);
        parts.push_back(trimmed(text.substr(start, end - start)));
    }
    return parts;
}

}  // namespace dust
