#include "engine/catalogue.hpp"

#include <algorithm>

namespace dust {
namespace {

constexpr bool kRefuses = true;
constexpr bool kEffect = false;

constexpr std::array<RuleInfo, kRuleCount> kCatalogue{{
    {Rule::TurnGameOver, "turn.game-over", kRefuses, RuleSource::Interpreted},
    {Rule::TurnDue, "turn.due", kRefuses, RuleSource::Interpreted},
    {Rule::TurnBattle, "turn.battle", kRefuses, RuleSource::Interpreted},
    {Rule::TurnPhase, "turn.phase", kRefuses, RuleSource::Core},
    {Rule::TurnPlayer, "turn.player", kRefuses, RuleSource::Core},
    {Rule::CardsDeal, "cards.deal", kRefuses, RuleSource::Core},
    {Rule::CardsDraw, "cards.draw", kRefuses, RuleSource::Assumed},
    {Rule::CardsPlay, "cards.play", kRefuses, RuleSource::Core},
    {Rule::CardsOrder, "cards.order", kEffect, RuleSource::Core},
    {Rule::CardsHandLimit, "cards.hand-limit", kRefuses, RuleSource::Core},
    {Rule::SetupCapital, "setup.capital", kRefuses, RuleSource::Core},
    {Rule::SetupCapitalSpacing, "setup.capital-spacing", kRefuses, RuleSource::Core},
    {Rule::SetupVk, "setup.vk", kRefuses, RuleSource::Core},
    {Rule::SetupLand, "setup.land", kRefuses, RuleSource::Core},
    {Rule::SetupCentres, "setup.centres", kEffect, RuleSource::Core},
    {Rule::SetupTokens, "setup.tokens", kEffect, RuleSource::Core},
    {Rule::SetupNeutrals, "setup.neutrals", kEffect, RuleSource::Core},
    {Rule::SetupReinforce, "setup.reinforce", kEffect, RuleSource::Core},
    {Rule::SetupNoSubs, "setup.no-subs", kRefuses, RuleSource::Core},
    {Rule::IncomeCapital, "income.capital", kEffect, RuleSource::Core},
    {Rule::IncomeCentres, "income.centres", kEffect, RuleSource::Core},
    {Rule::IncomeCard, "income.card", kEffect, RuleSource::Core},
    {Rule::IncomeMinimum, "income.minimum", kEffect, RuleSource::Interpreted},
    {Rule::ProduceCost, "produce.cost", kRefuses, RuleSource::Published},
    {Rule::ProduceCentre, "produce.centre", kRefuses, RuleSource::Core},
    {Rule::ProduceNewCentre, "produce.new-centre", kRefuses, RuleSource::Core},
    {Rule::ProduceCapacity, "produce.capacity", kRefuses, RuleSource::Core},
    {Rule::ProduceSea, "produce.sea", kRefuses, RuleSource::Core},
    {Rule::BuildSite, "build.site", kRefuses, RuleSource::Interpreted},
    {Rule::BuildOnePerArea, "build.one-per-area", kRefuses, RuleSource::Core},
    {Rule::SupplyUnits, "supply.units", kRefuses, RuleSource::Published},
    {Rule::SupplyCentres, "supply.centres", kRefuses, RuleSource::Published},
    {Rule::MoveLimit, "move.limit", kRefuses, RuleSource::Published},
    {Rule::MoveUnits, "move.units", kRefuses, RuleSource::Core},
    {Rule::MoveTerrain, "move.terrain", kRefuses, RuleSource::Core},
    {Rule::MoveDestination, "move.destination", kRefuses, RuleSource::Core},
    {Rule::MoveLandPath, "move.land-path", kRefuses, RuleSource::Core},
    {Rule::MoveSeaPath, "move.sea-path", kRefuses, RuleSource::Core},
    {Rule::MoveAmphibiousRoute, "move.amphibious-route", kRefuses, RuleSource::Core},
    {Rule::MoveStrategic, "move.strategic", kRefuses, RuleSource::Core},
    {Rule::MoveLockedCapital, "move.locked-capital", kRefuses, RuleSource::Assumed},
    {Rule::MoveGarrison, "move.garrison", kRefuses, RuleSource::Assumed},
    {Rule::AttackLimit, "attack.limit", kRefuses, RuleSource::Published},
    {Rule::AttackUnits, "attack.units", kRefuses, RuleSource::Core},
    {Rule::AttackTerrain, "attack.terrain", kRefuses, RuleSource::Core},
    {Rule::AttackTarget, "attack.target", kRefuses, RuleSource::Published},
    {Rule::AttackAdjacent, "attack.adjacent", kRefuses, RuleSource::Core},
    {Rule::AttackAmphibiousRoute, "attack.amphibious-route", kRefuses, RuleSource::Core},
    {Rule::AttackNavalPath, "attack.naval-path", kRefuses, RuleSource::Core},
    {Rule::AttackTruce, "attack.truce", kRefuses, RuleSource::Core},
    {Rule::AttackCapitalLock, "attack.capital-lock", kRefuses, RuleSource::Core},
    {Rule::AttackRepeat, "attack.repeat", kRefuses, RuleSource::Published},
    {Rule::BattleInitiative, "battle.initiative", kEffect, RuleSource::Interpreted},
    {Rule::BattleCapitalInitiative, "battle.capital-initiative", kEffect, RuleSource::Core},
    {Rule::BattleSimultaneous, "battle.simultaneous", kRefuses, RuleSource::Core},
    {Rule::BattleDice, "battle.dice", kRefuses, RuleSource::Interpreted},
    {Rule::BattleCentreDice, "battle.centre-dice", kEffect, RuleSource::Assumed},
    {Rule::BattleCasualties, "battle.casualties", kRefuses, RuleSource::Published},
    {Rule::BattleShield, "battle.shield", kRefuses, RuleSource::Core},
    {Rule::BattleStrike, "battle.strike", kEffect, RuleSource::Core},
    {Rule::BattleCapture, "battle.capture", kEffect, RuleSource::Interpreted},
    {Rule::CeasefireLand, "ceasefire.land", kEffect, RuleSource::Core},
    {Rule::CeasefireNaval, "ceasefire.naval", kEffect, RuleSource::Core},
    {Rule::CeasefireAmphibious, "ceasefire.amphibious", kEffect, RuleSource::Assumed},
    {Rule::RetreatTiming, "retreat.timing", kRefuses, RuleSource::Core},
    {Rule::RetreatUnit, "retreat.unit", kRefuses, RuleSource::Core},
    {Rule::RetreatDestination, "retreat.destination", kRefuses, RuleSource::Core},
    {Rule::RetreatSeaRoute, "retreat.sea-route", kRefuses, RuleSource::Interpreted},
    {Rule::RetreatAmphibious, "retreat.amphibious", kRefuses, RuleSource::Core},
    {Rule::RetreatStrike, "retreat.strike", kRefuses, RuleSource::Assumed},
    {Rule::RetreatNeutral, "retreat.neutral", kRefuses, RuleSource::Assumed},
    {Rule::ScoreCapitals, "score.capitals", kEffect, RuleSource::Core},
    {Rule::ScoreSupremacy, "score.supremacy", kEffect, RuleSource::Core},
    {Rule::ScoreSupremacyTie, "score.supremacy-tie", kEffect, RuleSource::Core},
    {Rule::ScoreVk, "score.vk", kEffect, RuleSource::Core},
    {Rule::ScoreVictory, "score.victory", kEffect, RuleSource::Published},
    {Rule::ScoreLastRound, "score.last-round", kEffect, RuleSource::Assumed},
}};

constexpr bool rows_follow_the_enum() {
    int row = 0;
    return std::all_of(kCatalogue.begin(), kCatalogue.end(),
                       [&](const RuleInfo& info) { return index_of(info.rule) == row++; });
}
static_assert(rows_follow_the_enum());

}  // namespace

std::span<const RuleInfo> catalogue() {
    return kCatalogue;
}

std::string_view id_of(Rule rule, const Ruleset& rules) {
    return is_house_rule(rule) ? rules.house_rule_of(rule).id : info(rule).id;
}

RuleSource source_of_rule(Rule rule, const Ruleset& rules) {
    return is_house_rule(rule) || (rule == Rule::ScoreVictory && rules.victory_when) ? RuleSource::House
                                                                                     : info(rule).source;
}

bool can_refuse(Rule rule, const Ruleset& rules) {
    if (!is_house_rule(rule)) {
        return info(rule).refuses;
    }
    const HouseRule& own = rules.house_rule_of(rule);
    // An action with no field, limit or condition is refused only by the gates.
    return own.role == HouseRole::Forbid ||
           (own.role == HouseRole::Action &&
            (own.action.once || !own.expression.code.empty() || !own.action.due.code.empty()));
}

bool is_switched_on(Rule rule, const Ruleset& rules) {
    switch (rule) {
        case Rule::TurnDue:
            return std::any_of(rules.house.begin(), rules.house.end(),
                               [](const HouseRule& own) { return !own.action.due.code.empty(); });
        case Rule::MoveLockedCapital: return rules.locked_capitals;
        case Rule::MoveGarrison: return rules.garrison;
        case Rule::AttackTruce: return rules.truce_rounds > 0;
        case Rule::AttackRepeat: return !rules.repeat_attacks;
        case Rule::BattleCapitalInitiative: return rules.capital_initiative != CapitalInitiative::Never;
        case Rule::CeasefireLand:
        case Rule::CeasefireNaval:
        case Rule::CeasefireAmphibious: return rules.ceasefire_rolls > 0;
        case Rule::RetreatSeaRoute: return rules.retreat_route == RetreatRoute::Nearest;
        case Rule::ScoreVk: return rules.vk_per_point > 0;
        case Rule::ScoreLastRound: return rules.max_rounds > 0;
        default: return true;
    }
}

}  // namespace dust
