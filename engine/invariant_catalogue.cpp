#include "engine/invariant_catalogue.hpp"

namespace dust {
namespace {

constexpr std::array<InvariantInfo, index_of(Invariant::SomeActionIsLegal) + 1> kInvariants{{
    {"inv.supply", Rule::SupplyUnits,
     "No player has more units of a type than its supply. The board has no more centres than theirs."},
    {"inv.board", Rule::MoveTerrain,
     "An area has an owner exactly when it has units. Units and centres stand on their own terrain."},
    {"inv.cards", Rule::CardsHandLimit,
     "Hands, played cards, pile and discards always make up the same cards. No hand grows past the limit by buying. No "
     "hand is ever larger than both the limit and the deal (less one, once its first card is played)."},
    {"inv.budget", Rule::ProduceCost,
     "Points spent, units per centre, moves and attacks stay within the turn's allowance."},
    {"inv.conservation", Rule::BattleCasualties,
     "Units appear only by setup or production, and vanish only by a hit or a rule that destroys them."},
    {"inv.capital-lock", Rule::AttackCapitalLock, "No live capital is attacked while capitals are locked."},
    {"inv.capital-initiative", Rule::BattleCapitalInitiative,
     "In a land or amphibious battle the defender of a live capital rolls first, unless the ruleset says never."},
    {"inv.neutral-capital", Rule::ScoreCapitals,
     "A capital not claimed in setup never gives VP, income, a token, the lock or the initiative."},
    {"inv.truce", Rule::AttackTruce, "No centre or VK deposit is attacked during the truce."},
    {"inv.ceasefire", Rule::CeasefireLand,
     "No battle outlasts the ceasefire count, and none stops by ceasefire before it."},
    {"inv.shield", Rule::BattleShield,
     "No unit is destroyed by a hit while a shield that counts survives in the battle."},
    {"inv.retreat", Rule::RetreatTiming,
     "No side retreats more than its allowance between rolls. Amphibious attackers never do."},
    {"inv.scoring", Rule::ScoreSupremacy,
     "VP and supremacies change only at scoring, and by what a recount of the board gives."},
    {"inv.progress", Rule::TurnGameOver, "Until the game is over, some action is legal."},
}};

}  // namespace

std::span<const InvariantInfo> invariant_catalogue() {
    return kInvariants;
}

}  // namespace dust
