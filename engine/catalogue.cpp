#include "engine/catalogue.hpp"

#include <algorithm>

#include "engine/parameters.hpp"
#include "engine/pattern.hpp"

namespace dust {
namespace {

constexpr bool kRefuses = true;
constexpr bool kEffect = false;

// Sentences are patterns over the parameter keys, so that they state the ruleset in force.
constexpr std::array<RuleInfo, kRuleCount> kCatalogue{{
    {Rule::TurnGameOver, "turn.game-over", kRefuses, RuleSource::Interpreted, "Nothing happens once the game is over."},
    {Rule::TurnBattle, "turn.battle", kRefuses, RuleSource::Interpreted,
     "While a battle is open only roll and retreat are allowed, and they are allowed only then."},
    {Rule::TurnPhase, "turn.phase", kRefuses, RuleSource::Core, "Each action belongs to its phase."},
    {Rule::TurnPlayer, "turn.player", kRefuses, RuleSource::Core,
     "Only the player whose turn it is may act. In a battle the side to roll rolls, and either side may retreat."},
    {Rule::CardsDeal, "cards.deal", kRefuses, RuleSource::Core,
     "The deal gives every player exactly {cards.deal:card}."},
    {Rule::CardsDraw, "cards.draw", kRefuses, RuleSource::Assumed,
     "A card dealt or drawn comes from the draw pile. When a card is needed and that pile is empty, the discards "
     "become the pile. With both empty, no card can be bought, and a player with an empty hand plays a blank 0/0/0."},
    {Rule::CardsPlay, "cards.play", kRefuses, RuleSource::Core,
     "Each player plays one card a round, from the hand. A player with an empty hand plays a card drawn from the pile. "
     "Played cards are discarded when the next cards phase begins."},
    {Rule::CardsOrder, "cards.order", kEffect, RuleSource::Core,
     "Once all have played, turn order is by higher combat, then higher movement, then more stars, then seat order."},
    {Rule::CardsHandLimit, "cards.hand-limit", kRefuses, RuleSource::Core,
     "Buying a card, for {cards.cost:point}, may not take a hand past {cards.hand_limit:card}."},
    {Rule::SetupCapital, "setup.capital", kRefuses, RuleSource::Core,
     "In turn order, each player claims one free capital, with {setup.capital_units}."},
    {Rule::SetupCapitalSpacing, "setup.capital-spacing", kRefuses, RuleSource::Core,
     "The first {setup.spaced_players:player} in turn order may not claim a capital adjacent to one already claimed, "
     "unless every free capital is."},
    {Rule::SetupVk, "setup.vk", kRefuses, RuleSource::Core,
     "In {setup.vk_claims:pass/passes}, each player claims a free land VK deposit, with {setup.claim_units}."},
    {Rule::SetupLand, "setup.land", kRefuses, RuleSource::Core,
     "In {setup.land_claims:pass/passes}, each player claims a free land area that is neither capital nor VK, with "
     "{setup.claim_units}."},
    {Rule::SetupCentres, "setup.centres", kEffect, RuleSource::Core,
     "In {setup.centres:pass/passes}, each player builds a centre at no cost."},
    {Rule::SetupTokens, "setup.tokens", kEffect, RuleSource::Core,
     "A player has one capital token for each live capital held, and one VK token for each VK deposit held."},
    {Rule::SetupNeutrals, "setup.neutrals", kEffect, RuleSource::Core,
     "As reinforcement begins, every free land area gets neutral units: {setup.neutral_units}. Neutrals have no supply "
     "limit and only ever defend."},
    {Rule::SetupReinforce, "setup.reinforce", kEffect, RuleSource::Core,
     "In turn order, each player gets {setup.reinforcement:point} plus the card's production value, and produces units "
     "with them. The centres just placed do produce."},
    {Rule::SetupNoSubs, "setup.no-subs", kRefuses, RuleSource::Core, "Reinforcements include no sea units."},
    {Rule::IncomeCapital, "income.capital", kEffect, RuleSource::Core,
     "Holding one's own home capital gives {production.capital:point}, and each other live capital held gives "
     "{production.captured_capital}."},
    {Rule::IncomeCentres, "income.centres", kEffect, RuleSource::Core,
     "Each centre backed by a VK deposit, on land or at sea, gives {production.centre:point}."},
    {Rule::IncomeCard, "income.card", kEffect, RuleSource::Core,
     "The card's production value is added to income. Income is fixed as the phase begins, and unspent points are "
     "lost."},
    {Rule::IncomeMinimum, "income.minimum", kEffect, RuleSource::Interpreted,
     "Income is at least {production.minimum:point}, {production.minimum_includes_card:before the card is added|the "
     "card included}."},
    {Rule::ProduceCost, "produce.cost", kRefuses, RuleSource::Published,
     "Units, centres ({centres.cost:point} each) and cards ({cards.cost:point} each) are paid from the points left."},
    {Rule::ProduceCentre, "produce.centre", kRefuses, RuleSource::Core,
     "At least one unit is produced, at an area where the player holds a centre. Land units appear there."},
    {Rule::ProduceNewCentre, "produce.new-centre", kRefuses, RuleSource::Core,
     "A centre built in this production phase produces nothing in it."},
    {Rule::ProduceCapacity, "produce.capacity", kRefuses, RuleSource::Core,
     "A centre produces at most {production.capacity:unit} in a phase, sea units included."},
    {Rule::ProduceSea, "produce.sea", kRefuses, RuleSource::Core,
     "Sea units appear in a sea area linked to the centre, free or the player's own. That area is named exactly when "
     "sea units are produced."},
    {Rule::BuildSite, "build.site", kRefuses, RuleSource::Interpreted,
     "A centre is built in a land area that the player holds."},
    {Rule::BuildOnePerArea, "build.one-per-area", kRefuses, RuleSource::Core, "An area has at most one centre."},
    {Rule::SupplyUnits, "supply.units", kRefuses, RuleSource::Published,
     "A player never has more units of a type on the board than its supply. Destroyed units return to the supply."},
    {Rule::SupplyCentres, "supply.centres", kRefuses, RuleSource::Published,
     "The board never has more than {centres.supply:centre}."},
    {Rule::MoveLimit, "move.limit", kRefuses, RuleSource::Published,
     "The card's movement value is the number of moves."},
    {Rule::MoveUnits, "move.units", kRefuses, RuleSource::Core,
     "At least one unit moves from each origin, and the player has those units there."},
    {Rule::MoveTerrain, "move.terrain", kRefuses, RuleSource::Core,
     "Land, amphibious and strategic moves go from land to land, and sea moves from sea to sea."},
    {Rule::MoveDestination, "move.destination", kRefuses, RuleSource::Core,
     "A move ends in an area that is free or the player's own, and is not an origin."},
    {Rule::MoveLandPath, "move.land-path", kRefuses, RuleSource::Core,
     "A land move follows a chain of linked land areas, and the player holds every area in between."},
    {Rule::MoveSeaPath, "move.sea-path", kRefuses, RuleSource::Core,
     "A sea move follows a chain of linked sea areas, and every area in between is free or the player's own."},
    {Rule::MoveAmphibiousRoute, "move.amphibious-route", kRefuses, RuleSource::Core,
     "An amphibious move follows a chain of linked sea areas, each holding a transport of the player. The transports "
     "stay where they are."},
    {Rule::MoveStrategic, "move.strategic", kRefuses, RuleSource::Core,
     "A strategic move takes only strategic units, from one or more origins, over any distance, to one destination. It "
     "is one move."},
    {Rule::MoveLockedCapital, "move.locked-capital", kRefuses, RuleSource::Assumed,
     "{movement.locked_capitals:Switched off: a live capital left empty can be walked into.|No move ends in a free "
     "live capital, other than the mover's home, while the mover could not attack it.}"},
    {Rule::MoveGarrison, "move.garrison", kRefuses, RuleSource::Assumed,
     "{movement.garrison:Switched off: a move or an attack may take every unit from its origin.|A move from land, and "
     "a land or amphibious attack, leaves at least one unit behind in each origin.}"},
    {Rule::AttackLimit, "attack.limit", kRefuses, RuleSource::Published,
     "The card's combat value is the number of attacks, of all kinds together."},
    {Rule::AttackUnits, "attack.units", kRefuses, RuleSource::Core,
     "The attacker chooses at least one unit, has them in the origin, and each can take part in this kind of attack. "
     "Only they fight. All units in the target defend."},
    {Rule::AttackTerrain, "attack.terrain", kRefuses, RuleSource::Core,
     "Land and amphibious attacks go from land to land, naval ones from sea to sea, shore ones from sea to land, and "
     "antisub ones from land to sea."},
    {Rule::AttackTarget, "attack.target", kRefuses, RuleSource::Published,
     "The target is held by another player or by neutrals."},
    {Rule::AttackAdjacent, "attack.adjacent", kRefuses, RuleSource::Core,
     "In a land, shore or antisub attack, the origin and the target are linked."},
    {Rule::AttackAmphibiousRoute, "attack.amphibious-route", kRefuses, RuleSource::Core,
     "An amphibious attack follows a chain of linked sea areas, each holding a transport of the attacker."},
    {Rule::AttackNavalPath, "attack.naval-path", kRefuses, RuleSource::Core,
     "A naval attack follows a chain of linked sea areas, and every area in between is free or the attacker's own."},
    {Rule::AttackTruce, "attack.truce", kRefuses, RuleSource::Core,
     "{combat.truce_rounds:Switched off: centres and VK deposits can be attacked from round 1.|In round 1 no attack "
     "targets an area with a centre or a VK deposit, whoever holds it.|In rounds 1 to {combat.truce_rounds} no attack "
     "targets an area with a centre or a VK deposit, whoever holds it.}"},
    {Rule::AttackCapitalLock, "attack.capital-lock", kRefuses, RuleSource::Core,
     "No attack targets a live capital {combat.capital_lock_opens_for:while no player has|unless the attacker has} "
     "{combat.capital_lock} VP."},
    {Rule::AttackRepeat, "attack.repeat", kRefuses, RuleSource::Published,
     "{combat.repeat_attacks:A player attacks from one origin to one target at most once in a turn.|Switched off: a "
     "player may repeat an attack in the same turn.}"},
    {Rule::BattleInitiative, "battle.initiative", kEffect, RuleSource::Interpreted,
     "In a land or amphibious battle the attacker rolls first if the chosen units' total initiative is higher than the "
     "defenders'. Otherwise the defender does. The sides then alternate."},
    {Rule::BattleCapitalInitiative, "battle.capital-initiative", kEffect, RuleSource::Core,
     "{combat.capital_initiative:In a land or amphibious battle the defender of a live capital always rolls first.|In "
     "a land or amphibious battle the defender of a live capital always rolls first. So does an attacker from a live "
     "capital, unless the target is one too.|Switched off: capitals make no difference to who rolls first.}"},
    {Rule::BattleSimultaneous, "battle.simultaneous", kRefuses, RuleSource::Core,
     "In a naval battle one roll gives both sides' hits, with the dice they had before it. In every other battle a "
     "roll gives one side's."},
    {Rule::BattleDice, "battle.dice", kRefuses, RuleSource::Interpreted,
     "A side rolls the dice of its units still in the battle, and scores from 0 hits up to that many. A die hits on "
     "{die.hits} of its {die.sides:face}. A side with no dice still rolls, and misses."},
    {Rule::BattleCentreDice, "battle.centre-dice", kEffect, RuleSource::Assumed,
     "In a land or amphibious battle the defender of a centre rolls {centres.defence_dice:more die/more dice}."},
    {Rule::BattleCasualties, "battle.casualties", kRefuses, RuleSource::Published,
     "Each hit destroys one enemy unit in the battle, and surplus hits are lost. A stated choice names exactly that "
     "many units that are there. With no choice stated, each hit takes the costliest unit not shielded."},
    {Rule::BattleShield, "battle.shield", kRefuses, RuleSource::Core,
     "A unit is not destroyed while a unit that shields it remains on its side of the battle. Shields destroyed by the "
     "same roll no longer count.{combat.strike_shields: Nothing is shielded in a strike.|}"},
    {Rule::BattleStrike, "battle.strike", kEffect, RuleSource::Core,
     "A shore or antisub attack is one roll by the attacker, with no answer. The attackers stay put, and an emptied "
     "target is free."},
    {Rule::BattleCapture, "battle.capture", kEffect, RuleSource::Interpreted,
     "With no defender left in the battle, the attackers still in it move into the target. With no attacker left, the "
     "attack is repelled. With neither, the target is free."},
    {Rule::CeasefireLand, "ceasefire.land", kEffect, RuleSource::Core,
     "{ceasefire.rolls:A land or amphibious battle has no ceasefire, unless a roll leaves both sides with no dice.|A "
     "land or amphibious battle stops {ceasefire.count:after {ceasefire.rolls:roll} in a row without a hit, counting "
     "both sides' rolls|once either side has made {ceasefire.rolls:roll} in a row without a hit|after "
     "{ceasefire.rolls:roll} without a hit in all, counting both sides' rolls}. The attackers stay in their origin.}"},
    {Rule::CeasefireNaval, "ceasefire.naval", kEffect, RuleSource::Core,
     "{ceasefire.rolls:A naval battle has no ceasefire, unless a roll leaves both sides with no dice.|A naval battle "
     "stops after {ceasefire.rolls:exchange}{ceasefire.naval: in a row in which both sides miss|, hits or not, if both "
     "sides still have units in it}.}"},
    {Rule::CeasefireAmphibious, "ceasefire.amphibious", kEffect, RuleSource::Assumed,
     "Amphibious attackers {ceasefire.amphibious:survive a ceasefire|still in the battle are lost in a ceasefire}."},
    {Rule::RetreatTiming, "retreat.timing", kRefuses, RuleSource::Core,
     "Before each roll, {retreat.who:each side|only the side about to roll (both at sea)|only the attacker} may "
     "retreat {retreat.units:unit}."},
    {Rule::RetreatUnit, "retreat.unit", kRefuses, RuleSource::Core,
     "A unit that retreats is in the battle, on that side."},
    {Rule::RetreatDestination, "retreat.destination", kRefuses, RuleSource::Core,
     "An attacker retreats to the origin. A defender retreats to another area of the same terrain, free or its own, "
     "that is linked to the target or, on land, joined to it by a sea route of the defender."},
    {Rule::RetreatSeaRoute, "retreat.sea-route", kRefuses, RuleSource::Interpreted,
     "{retreat.sea_route:A retreat that only a sea route allows goes to a nearest shore: no free or own land area has "
     "a shorter sea route from the target.|Switched off: every sea route of the defender serves for a retreat.}"},
    {Rule::RetreatAmphibious, "retreat.amphibious", kRefuses, RuleSource::Core,
     "Amphibious attackers never retreat. Their defenders may."},
    {Rule::RetreatStrike, "retreat.strike", kRefuses, RuleSource::Assumed, "Nobody retreats from a strike."},
    {Rule::RetreatNeutral, "retreat.neutral", kRefuses, RuleSource::Assumed, "Neutrals never retreat."},
    {Rule::ScoreCapitals, "score.capitals", kEffect, RuleSource::Core,
     "Each live capital held, one's own or captured, gives {scoring.capital} VP a round. Other capitals give none."},
    {Rule::ScoreSupremacy, "score.supremacy", kEffect, RuleSource::Core,
     "Each supremacy (most land areas, most sea areas, most centres) gives {scoring.supremacy} VP a round. A sole "
     "leader takes it at scoring. Neutrals do not compete, and a count of 0 never holds one."},
    {Rule::ScoreSupremacyTie, "score.supremacy-tie", kEffect, RuleSource::Core,
     "On a tie for the most, the holder of a supremacy keeps it if among the tied. Otherwise nobody has it."},
    {Rule::ScoreVk, "score.vk", kEffect, RuleSource::Core,
     "{scoring.vk_per_point:Switched off: VK deposits give no VP.|A player gains 1 VP a round for every "
     "{scoring.vk_per_point:VK deposit} held, rounded down.}"},
    {Rule::ScoreVictory, "score.victory", kEffect, RuleSource::Published,
     "After scoring, players with at least {victory.vp} VP{victory.needs_capital:| who hold a live capital} qualify. "
     "If any do, the game is over, and those of them with the most VP win."},
    {Rule::ScoreLastRound, "score.last-round", kEffect, RuleSource::Assumed,
     "{victory.max_rounds:Switched off: the game goes on until somebody qualifies to win.|If nobody qualifies at the "
     "scoring of round {victory.max_rounds} or later, the game is over and the most VP win.}"},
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

std::string sentence(std::string_view pattern, const Ruleset& rules) {
    return fill_pattern(pattern, [&](std::string_view key) {
        const Parameter& parameter = parameter_called(key);
        return Filling{show(parameter, rules), parameter.get != nullptr ? parameter.get(rules) : 0};
    });
}

std::string_view id_of(Rule rule, const Ruleset& rules) {
    return is_house_rule(rule) ? rules.house_rule_of(rule).id : info(rule).id;
}

RuleSource source_of_rule(Rule rule, const Ruleset& rules) {
    return is_house_rule(rule) || (rule == Rule::ScoreVictory && rules.victory_when) ? RuleSource::House
                                                                                     : info(rule).source;
}

bool can_refuse(Rule rule, const Ruleset& rules) {
    return is_house_rule(rule) ? rules.house_rule_of(rule).role == HouseRole::Forbid : info(rule).refuses;
}

std::string sentence(Rule rule, const Ruleset& rules) {
    if (is_house_rule(rule)) {
        const HouseRule& house = rules.house_rule_of(rule);
        return !house.text.empty() ? house.text
                                   : std::string(kExpressionKeys[index_of(house.role)]) + ": " + house.expression.code;
    }
    if (rule == Rule::ScoreVictory && rules.victory_when) {
        return "After scoring, players qualify when `" + rules.victory_when->code +
               "` is true for them. If any do, the game is over, and those of them with the most VP win.";
    }
    return sentence(info(rule).pattern, rules);
}

bool is_switched_on(Rule rule, const Ruleset& rules) {
    switch (rule) {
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
