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
        if (!mixed.empty()) {
            battles.push_back({{mixed + mixed, mixed}, AttackKind::Land, capital, centre});
        }
    }
    return battles;
}

}  // namespace

double defenders_left(const Odds& odds) {
    double mean = 0;
    for (const Survivors& some : odds.survivors.defender) {
        mean += some.p * some.units.total();
    }
    return mean;
}

bool OddsShift::is_visible() const {
    constexpr double kRounding = 1e-9;
    return std::abs(defenders_left(a) - defenders_left(b)) > kRounding ||
           std::any_of(kBattleEndings.begin(), kBattleEndings.end(),
                       [&](Outcome ending) { return std::abs(a[ending] - b[ending]) > kRounding; });
}

Message matchup_in_words(const Matchup& matchup, const Ruleset& rules) {
    return msg("odds.typical-battle", {{"attackers", units_in_words(matchup.units.attacker, rules)},
                                       {"defenders", units_in_words(matchup.units.defender, rules)},
                                       {"capital", matchup.capital},
                                       {"centre", matchup.centre}});
}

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
            OddsShift shift{matchup_in_words(battle, *a), battle_odds(a, battle), battle_odds(b, same)};
            ++shifts.battles;
            if (shift.is_visible()) {
                shifts.shifted.push_back(std::move(shift));
            }
        } catch (const InputError& error) {
            shifts.unsolved.push_back({matchup_in_words(battle, *a), error.first().message});
        }
    }
    return shifts;
}

}  // namespace dust
