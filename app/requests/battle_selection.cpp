#include "app/requests/battle_selection.hpp"

#include <bitset>

#include "app/requests/support/session.hpp"
#include "dsl/values/vocabulary.hpp"
#include "words/text.hpp"

namespace dust {

UnitId unit_named(const Ruleset& rules, std::string_view flag, std::string_view name) {
    const Vocabulary units = unit_vocabulary(rules);
    if (const std::optional<int> unit = units.find(name)) {
        return *unit;
    }
    refuse_request(about_flag(flag, units.complain_of(name)));
}

Matchup partial_matchup(const BattleSelection& battle, const Ruleset& rules) {
    Matchup matchup{{}, battle.kind.value_or(AttackKind::Land), battle.capital, battle.centre};
    for (const Side side : kSides) {
        std::bitset<kMaxUnitTypes> named;
        for (const auto& [name, count] : battle.armies[side]) {
            const UnitId unit = unit_named(rules, kArmyFlags[side], name);
            if (named[unit]) {
                refuse_request(msg("odds.unit-twice", {{"flag", kArmyFlags[side]}, {"unit", rules.units[unit].name}}));
            }
            named.set(unit);
            matchup.units[side][unit] = count;
        }
    }
    return matchup;
}

Matchup whole_matchup(const BattleSelection& battle, const Ruleset& rules) {
    for (const Side side : kSides) {
        if (battle.armies[side].empty()) {
            refuse_request(msg("odds.army-missing", {{"flag", kArmyFlags[side]}}));
        }
    }
    return partial_matchup(battle, rules);
}

}  // namespace dust
