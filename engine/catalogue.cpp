#include "engine/catalogue.hpp"

#include <algorithm>

namespace dust {
namespace {

constexpr bool kRefuses = true;
constexpr bool kEffect = false;

constexpr std::array<RuleInfo, kRuleCount> kCatalogue{{
    {Rule::TurnGameOver, "turn.game-over", kRefuses, RuleSource::Interpreted, AidSection::Round},
    {Rule::TurnDue, "turn.due", kRefuses, RuleSource::Assumed},
    {Rule::TurnBattle, "turn.battle", kRefuses, RuleSource::Interpreted, AidSection::Combat},
    {Rule::TurnPhase, "turn.phase", kRefuses, RuleSource::Core, AidSection::Round},
    {Rule::TurnPlayer, "turn.player", kRefuses, RuleSource::Core, AidSection::Round},
    {Rule::CardsDeal, "cards.deal", kRefuses, RuleSource::Core, AidSection::Setup},
    {Rule::CardsDraw, "cards.draw", kRefuses, RuleSource::Assumed},
    {Rule::CardsPlay, "cards.play", kRefuses, RuleSource::Core, AidSection::Round},
    {Rule::CardsOrder, "cards.order", kEffect, RuleSource::Core, AidSection::Round},
    {Rule::CardsHandLimit, "cards.hand-limit", kRefuses, RuleSource::Core, AidSection::Setup},
    {Rule::SetupCapital, "setup.capital", kRefuses, RuleSource::Core, AidSection::Setup},
    {Rule::SetupCapitalSpacing, "setup.capital-spacing", kRefuses, RuleSource::Core, AidSection::Setup},
    {Rule::SetupVk, "setup.vk", kRefuses, RuleSource::Core, AidSection::Setup},
    {Rule::SetupLand, "setup.land", kRefuses, RuleSource::Core, AidSection::Setup},
    {Rule::SetupCentres, "setup.centres", kEffect, RuleSource::Core, AidSection::Setup},
    {Rule::SetupTokens, "setup.tokens", kEffect, RuleSource::Core, AidSection::Setup},
    {Rule::SetupNeutrals, "setup.neutrals", kEffect, RuleSource::Core, AidSection::Neutrals},
    {Rule::SetupReinforce, "setup.reinforce", kEffect, RuleSource::Core, AidSection::Reinforcements},
    {Rule::SetupNoSubs, "setup.no-subs", kRefuses, RuleSource::Core, AidSection::Reinforcements},
    {Rule::IncomeCapital, "income.capital", kEffect, RuleSource::Core, AidSection::Production},
    {Rule::IncomeCentres, "income.centres", kEffect, RuleSource::Core, AidSection::Production},
    {Rule::IncomeCard, "income.card", kEffect, RuleSource::Core, AidSection::Production},
    {Rule::IncomeMinimum, "income.minimum", kEffect, RuleSource::Interpreted, AidSection::Production},
    {Rule::ProduceCost, "produce.cost", kRefuses, RuleSource::Published},
    {Rule::ProduceCentre, "produce.centre", kRefuses, RuleSource::Core, AidSection::Production},
    {Rule::ProduceNewCentre, "produce.new-centre", kRefuses, RuleSource::Core, AidSection::Production},
    {Rule::ProduceCapacity, "produce.capacity", kRefuses, RuleSource::Core, AidSection::Production},
    {Rule::ProduceSea, "produce.sea", kRefuses, RuleSource::Core, AidSection::Production},
    {Rule::BuildSite, "build.site", kRefuses, RuleSource::Interpreted, AidSection::Setup},
    {Rule::BuildOnePerArea, "build.one-per-area", kRefuses, RuleSource::Core, AidSection::Setup},
    {Rule::SupplyUnits, "supply.units", kRefuses, RuleSource::Published},
    {Rule::SupplyCentres, "supply.centres", kRefuses, RuleSource::Published},
    {Rule::MoveLimit, "move.limit", kRefuses, RuleSource::Published},
    {Rule::MoveUnits, "move.units", kRefuses, RuleSource::Core, AidSection::Movement},
    {Rule::MoveTerrain, "move.terrain", kRefuses, RuleSource::Core, AidSection::Movement},
    {Rule::MoveDestination, "move.destination", kRefuses, RuleSource::Core, AidSection::Movement},
    {Rule::MoveLandPath, "move.land-path", kRefuses, RuleSource::Core, AidSection::Movement},
    {Rule::MoveSeaPath, "move.sea-path", kRefuses, RuleSource::Core, AidSection::Movement},
    {Rule::MoveAmphibiousRoute, "move.amphibious-route", kRefuses, RuleSource::Core, AidSection::Movement},
    {Rule::MoveStrategic, "move.strategic", kRefuses, RuleSource::Core, AidSection::Movement},
    {Rule::MoveLockedCapital, "move.locked-capital", kRefuses, RuleSource::Assumed},
    {Rule::MoveGarrison, "move.garrison", kRefuses, RuleSource::Assumed},
    {Rule::AttackLimit, "attack.limit", kRefuses, RuleSource::Published},
    {Rule::AttackUnits, "attack.units", kRefuses, RuleSource::Core, AidSection::Combat},
    {Rule::AttackTerrain, "attack.terrain", kRefuses, RuleSource::Core, AidSection::Combat},
    {Rule::AttackTarget, "attack.target", kRefuses, RuleSource::Published},
    {Rule::AttackAdjacent, "attack.adjacent", kRefuses, RuleSource::Core, AidSection::Combat},
    {Rule::AttackAmphibiousRoute, "attack.amphibious-route", kRefuses, RuleSource::Core, AidSection::Combat},
    {Rule::AttackNavalPath, "attack.naval-path", kRefuses, RuleSource::Core, AidSection::Combat},
    {Rule::AttackTruce, "attack.truce", kRefuses, RuleSource::Core, AidSection::Combat},
    {Rule::AttackCapitalLock, "attack.capital-lock", kRefuses, RuleSource::Core, AidSection::Combat},
    {Rule::AttackRepeat, "attack.repeat", kRefuses, RuleSource::Published},
    {Rule::BattleInitiative, "battle.initiative", kEffect, RuleSource::Interpreted, AidSection::Combat},
    {Rule::BattleCapitalInitiative, "battle.capital-initiative", kEffect, RuleSource::Core, AidSection::Combat},
    {Rule::BattleSimultaneous, "battle.simultaneous", kRefuses, RuleSource::Core, AidSection::Combat},
    {Rule::BattleDice, "battle.dice", kRefuses, RuleSource::Interpreted, AidSection::Combat},
    {Rule::BattleCentreDice, "battle.centre-dice", kEffect, RuleSource::Assumed},
    {Rule::BattleCasualties, "battle.casualties", kRefuses, RuleSource::Published},
    {Rule::BattleShield, "battle.shield", kRefuses, RuleSource::Core, AidSection::Units},
    {Rule::BattleStrike, "battle.strike", kEffect, RuleSource::Core, AidSection::Combat},
    {Rule::BattleCapture, "battle.capture", kEffect, RuleSource::Interpreted, AidSection::Combat},
    {Rule::CeasefireLand, "ceasefire.land", kEffect, RuleSource::Core, AidSection::Ceasefire},
    {Rule::CeasefireNaval, "ceasefire.naval", kEffect, RuleSource::Core, AidSection::Ceasefire},
    {Rule::CeasefireAmphibious, "ceasefire.amphibious", kEffect, RuleSource::Assumed},
    {Rule::RetreatTiming, "retreat.timing", kRefuses, RuleSource::Core, AidSection::Retreat},
    {Rule::RetreatUnit, "retreat.unit", kRefuses, RuleSource::Core, AidSection::Retreat},
    {Rule::RetreatDestination, "retreat.destination", kRefuses, RuleSource::Core, AidSection::Retreat},
    {Rule::RetreatSeaRoute, "retreat.sea-route", kRefuses, RuleSource::Interpreted, AidSection::Retreat},
    {Rule::RetreatAmphibious, "retreat.amphibious", kRefuses, RuleSource::Core, AidSection::Retreat},
    {Rule::RetreatStrike, "retreat.strike", kRefuses, RuleSource::Assumed},
    {Rule::RetreatNeutral, "retreat.neutral", kRefuses, RuleSource::Assumed},
    {Rule::ScoreCapitals, "score.capitals", kEffect, RuleSource::Core, AidSection::Scoring},
    {Rule::ScoreSupremacy, "score.supremacy", kEffect, RuleSource::Core, AidSection::Scoring},
    {Rule::ScoreSupremacyTie, "score.supremacy-tie", kEffect, RuleSource::Core, AidSection::Scoring},
    {Rule::ScoreVk, "score.vk", kEffect, RuleSource::Core, AidSection::Scoring},
    {Rule::ScoreVictory, "score.victory", kEffect, RuleSource::Published},
    {Rule::ScoreLastRound, "score.last-round", kEffect, RuleSource::Assumed},
}};

constexpr std::array kClauses{
    Clause{Rule::CardsDraw, RuleSource::Published, "deck-size"},
    Clause{Rule::CardsPlay, RuleSource::Assumed, "empty-hand"},
    Clause{Rule::CardsOrder, RuleSource::Assumed, "order-tie"},
    Clause{Rule::CardsHandLimit, RuleSource::Published, "buying-cards"},
    Clause{Rule::SetupCapitalSpacing, RuleSource::Assumed, "spacing-waived"},
    Clause{Rule::SetupTokens, RuleSource::Interpreted, "tokens-follow"},
    Clause{Rule::IncomeCard, RuleSource::Assumed, "points-lost"},
    Clause{Rule::MoveUnits, RuleSource::Assumed, "moving-again"},
    Clause{Rule::AttackUnits, RuleSource::Assumed, "attack-after-move"},
    Clause{Rule::BattleInitiative, RuleSource::Assumed, "initiative-tie"},
    Clause{Rule::BattleInitiative, RuleSource::Assumed, "initiative-values"},
    Clause{Rule::BattleDice, RuleSource::Published, "known-dice"},
    Clause{Rule::BattleDice, RuleSource::Assumed, "other-dice"},
    Clause{Rule::BattleCentreDice, RuleSource::Published, "centres-defend"},
    Clause{Rule::RetreatDestination, RuleSource::Assumed, "defender-retreats"},
    Clause{Rule::ScoreSupremacy, RuleSource::Assumed, "empty-supremacy"},
    Clause{Rule::ScoreVictory, RuleSource::Assumed, "shared-victory"},
    Clause{Rule::ScoreVictory, RuleSource::Assumed, "no-elimination"},
};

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
    // Any area, player or unit may fill a field, so an action with only those, and no limit or condition, refuses
    // nothing.
    const NewAction& action = own.action;
    const bool limits_a_field = std::any_of(action.takes.begin(), action.takes.end(),
                                            [](const Take& take) { return take.kind >= TakeKind::HandCard; });
    return own.role == HouseRole::Forbid ||
           (own.role == HouseRole::Action &&
            (limits_a_field || action.once || !own.expression.code.empty() || !action.due.code.empty()));
}

AidSection section_of(Rule rule) {
    return is_house_rule(rule) ? AidSection::None : info(rule).section;
}

std::vector<Clause> clauses_of(Rule rule) {
    std::vector<Clause> clauses(kClauses.begin(), kClauses.end());
    std::erase_if(clauses, [rule](const Clause& clause) { return clause.rule != rule; });
    return clauses;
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
