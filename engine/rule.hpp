#pragma once

#include <bitset>
#include <cstdint>

#include "engine/ids.hpp"

namespace dust {

// One enumerator for each row of the catalogue, in the same order.
enum class Rule : std::uint8_t {
    TurnGameOver,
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

}  // namespace dust
