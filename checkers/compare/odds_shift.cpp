#include "checkers/compare/odds_shift.hpp"

#include <fmt/format.h>

#include <cmath>

#include "dsl/values/vocabulary.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {

// Each type against itself, then a mixed army against a smaller one on each kind of ground.
std::vector<Matchup> typical_battles(const Ruleset& rules, const std::vector<UnitId>& common) {
    constexpr int kMostMixed = 4;
    std::vector<Matchup> battles;
    Units mixed;
    for (const UnitId unit : common) {
        const bool land = rules.units[unit].terrain == Terrain::Land;
        battles.push_back({{Units::of(unit, 3), Units::of(unit, 2)}, land ? AttackKind::Land : AttackKind::Naval});
        mixed[unit] = land && mixed.total() < kMostMixed ? 1 : 0;
    }
    for (const auto& [capital, centre] : {std::pair(false, false), {false, true}, {true, false}}) {
        battles.push_back({{mixed + mixed, mixed}, AttackKind::Land, capital, centre});
    }
    return battles;
}

bool differ_visibly(const Odds& a, const Odds& b) {
    constexpr double kRounding = 1e-9;
    return std::any_of(kBattleEndings.begin(), kBattleEndings.end(),
                       [&](Outcome ending) { return std::abs(a[ending] - b[ending]) > kRounding; });
}

}  // namespace

OddsShifts odds_shifts(const SharedRules& a, const SharedRules& b) {
    const Vocabulary in_b = unit_vocabulary(*b);
    std::vector<UnitId> common;
    for (UnitId unit = 0; unit < a->unit_count(); ++unit) {
        const std::optional<UnitId> twin = in_b.find(a->units[unit].name);
        if (twin && a->units[unit].supply > 0 && b->units[*twin].supply > 0) {
            common.push_back(unit);
        }
    }
    OddsShifts shifts;
    for (const Matchup& battle : typical_battles(*a, common)) {
        Matchup same = battle;
        same.units = {};
        for (const UnitId unit : common) {
            for (const Side side : kSides) {
                same.units[side][*in_b.find(a->units[unit].name)] = battle.units[side][unit];
            }
        }
        try {
            OddsShift shift{msg("odds.typical-battle", {{"attackers", units_in_words(battle.units.attacker, *a)},
                                                        {"defenders", units_in_words(battle.units.defender, *a)},
                                                        {"capital", battle.capital},
                                                        {"centre", battle.centre}}),
                            battle_odds(a, battle), battle_odds(b, same)};
            ++shifts.battles;
            if (differ_visibly(shift.a, shift.b)) {
                shifts.shifted.push_back(std::move(shift));
            }
        } catch (const InputError&) {
            // one of them cannot stage or solve this battle, so it is not counted as compared
        }
    }
    return shifts;
}

}  // namespace dust
