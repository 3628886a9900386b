#pragma once

#include <bitset>
#include <cstdint>

#include "engine/ids.hpp"

namespace dust {

// One enumerator for each row of the catalogue, in the same order. A ruleset's house rules follow the last.
enum class Rule : int {
    TurnGameOver,
    TurnDue,
    TurnBattle,
    TurnPhase,
    TurnPlayer,
    CardsDeal,
    CardsDraw,
    CardsPlay,
    CardsOrder,
    CardsHandLimit,
    SetupCapital,
    SetupCapitalSpacing,
    SetupVk,
    SetupLand,
    SetupCentres,
    SetupTokens,
    SetupNeutrals,
    SetupReinforce,
    SetupNoSubs,
    IncomeCapital,
    IncomeCentres,
    IncomeCard,
    IncomeMinimum,
    ProduceCost,
    ProduceCentre,
    ProduceNewCentre,
    ProduceCapacity,
    ProduceSea,
    BuildSite,
    BuildOnePerArea,
    SupplyUnits,
    SupplyCentres,
    MoveLimit,
    MoveUnits,
    MoveTerrain,
    MoveDestination,
    MoveLandPath,
    MoveSeaPath,
    MoveAmphibiousRoute,
    MoveStrategic,
    MoveLockedCapital,
    MoveGarrison,
    AttackLimit,
    AttackUnits,
    AttackTerrain,
    AttackTarget,
    AttackAdjacent,
    AttackAmphibiousRoute,
    AttackNavalPath,
    AttackTruce,
    AttackCapitalLock,
    AttackRepeat,
    BattleInitiative,
    BattleCapitalInitiative,
    BattleSimultaneous,
    BattleDice,
    BattleCentreDice,
    BattleCasualties,
    BattleShield,
    BattleStrike,
    BattleCapture,
    CeasefireLand,
    CeasefireNaval,
    CeasefireAmphibious,
    RetreatTiming,
    RetreatUnit,
    RetreatDestination,
    RetreatSeaRoute,
    RetreatAmphibious,
    RetreatStrike,
    RetreatNeutral,
    ScoreCapitals,
    ScoreSupremacy,
    ScoreSupremacyTie,
    ScoreVk,
    ScoreVictory,
    ScoreLastRound,
};

inline constexpr int kRuleCount = index_of(Rule::ScoreLastRound) + 1;

using RuleBits = std::bitset<kRuleCount>;

constexpr Rule house_rule(int index) {
    return static_cast<Rule>(kRuleCount + index);
}
constexpr bool is_house_rule(Rule rule) {
    return index_of(rule) >= kRuleCount;
}

}  // namespace dust
