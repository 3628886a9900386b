#pragma once

#include "checkers/odds/odds.hpp"
#include "checkers/replay/resolve.hpp"
#include "engine/engine.hpp"

namespace dust {

// A land, amphibious or naval battle with 1 to `most` units on each side.
inline Matchup random_matchup(const Ruleset& rules, Random& random, int most) {
    Matchup matchup{.kind = static_cast<AttackKind>(random.below(3))};
    const Terrain terrain = matchup.kind == AttackKind::Naval ? Terrain::Sea : Terrain::Land;
    for (const Side side : kSides) {
        for (const int size = random.between(1, most); matchup.units[side].total() < size;) {
            const UnitId unit = random.below(rules.unit_count());
            matchup.units[side][unit] += rules.units[unit].terrain == terrain ? 1 : 0;
        }
    }
    matchup.capital = terrain == Terrain::Land && random.one_in(4);
    matchup.centre = terrain == Terrain::Land && random.one_in(4);
    return matchup;
}

// Fights a battle again and again with `roll: random`, and counts each outcome.
inline std::array<int, kBattleEndings.size()> roll_battles(const StagedBattle& battle, int times, Random& random) {
    std::array<int, kBattleEndings.size()> outcomes{};
    State state = battle.state;
    Events events;
    for (int time = 0; time < times; ++time) {
        for (state = battle.state; state.battle;) {
            apply(battle.game, state, random_action(battle.game, state, Verb::Roll, random), events);
        }
        ++outcomes[index_of(state.outcome)];
    }
    return outcomes;
}

}  // namespace dust
