#include "engine/invariant_catalogue.hpp"

namespace dust {
namespace {

constexpr std::array<InvariantInfo, index_of(Invariant::SomeActionIsLegal) + 1> kInvariants{{
    {"inv.supply", Rule::SupplyUnits},
    {"inv.board", Rule::MoveTerrain},
    {"inv.cards", Rule::CardsHandLimit},
    {"inv.budget", Rule::ProduceCost},
    {"inv.conservation", Rule::BattleCasualties},
    {"inv.capital-lock", Rule::AttackCapitalLock},
    {"inv.capital-initiative", Rule::BattleCapitalInitiative},
    {"inv.neutral-capital", Rule::ScoreCapitals},
    {"inv.truce", Rule::AttackTruce},
    {"inv.ceasefire", Rule::CeasefireLand},
    {"inv.shield", Rule::BattleShield},
    {"inv.retreat", Rule::RetreatTiming},
    {"inv.scoring", Rule::ScoreSupremacy},
    {"inv.counters", Rule::TurnDue},
    {"inv.progress", Rule::TurnGameOver},
}};

}  // namespace

std::span<const InvariantInfo> invariant_catalogue() {
    return kInvariants;
}

}  // namespace dust
