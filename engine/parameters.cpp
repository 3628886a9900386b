#include "engine/parameters.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <type_traits>

namespace dust {
namespace {

template <class>
struct MemberOf;
template <class O, class T>
struct MemberOf<T O::*> {
    using Owner = O;
    using Type = T;
};

template <class T>
constexpr ValueKind kKindOf = std::is_same_v<T, bool> ? ValueKind::Switch
                              : std::is_enum_v<T>     ? ValueKind::Choice
                                                      : ValueKind::Number;

template <auto Member, class Owner = typename MemberOf<decltype(Member)>::Owner,
          class Type = typename MemberOf<decltype(Member)>::Type>
constexpr Setting<Owner> row(std::string_view key, Rule rule, ValueKind kind = kKindOf<Type>) {
    return {.key = key,
            .rule = rule,
            .kind = kind,
            .choices = kWords<Type>,
            .get = [](const Owner& owner) { return static_cast<int>(owner.*Member); },
            .set = [](Owner& owner, int value) { owner.*Member = static_cast<Type>(value); }};
}

constexpr Parameter units_row(std::string_view key, Rule rule, Units Ruleset::*units) {
    return {.key = key, .rule = rule, .kind = ValueKind::Units, .units = units};
}

constexpr Parameter left_open(Parameter option) {
    option.doubt = Doubt::Open;
    return option;
}

constexpr Parameter disputed(Parameter number, int rival) {
    number.rival = rival;
    return left_open(number);
}

template <class Owner>
constexpr Setting<Owner> assumed(Setting<Owner> setting, std::span<const std::string_view> units = {}) {
    setting.doubt = Doubt::Assumed;
    setting.doubted_units = units;
    return setting;
}

constexpr auto kUnitsWithAssumedDice = word_list("fighter", "bomber", "sub");
constexpr auto kUnitsWithAssumedInitiative = word_list("tank", "fighter", "mech", "bomber", "sub");

constexpr std::array kParameters{
    row<&Ruleset::die_sides>("die.sides", Rule::BattleDice),
    row<&Ruleset::die_hits>("die.hits", Rule::BattleDice),
    row<&Ruleset::deal>("cards.deal", Rule::CardsDeal),
    row<&Ruleset::hand_limit>("cards.hand_limit", Rule::CardsHandLimit),
    row<&Ruleset::card_cost>("cards.cost", Rule::CardsHandLimit),
    assumed(Parameter{.key = "cards.deck", .rule = Rule::CardsDraw, .kind = ValueKind::Deck}),
    units_row("setup.capital_units", Rule::SetupCapital, &Ruleset::capital_units),
    row<&Ruleset::spaced_players>("setup.spaced_players", Rule::SetupCapitalSpacing),
    row<&Ruleset::vk_claims>("setup.vk_claims", Rule::SetupVk),
    units_row("setup.claim_units", Rule::SetupVk, &Ruleset::claim_units),
    row<&Ruleset::land_claims>("setup.land_claims", Rule::SetupLand),
    row<&Ruleset::setup_centres>("setup.centres", Rule::SetupCentres),
    units_row("setup.neutral_units", Rule::SetupNeutrals, &Ruleset::neutral_units),
    row<&Ruleset::reinforcement>("setup.reinforcement", Rule::SetupReinforce),
    row<&Ruleset::capital_income>("production.capital", Rule::IncomeCapital),
    disputed(row<&Ruleset::captured_capital_income>("production.captured_capital", Rule::IncomeCapital), 6),
    row<&Ruleset::centre_income>("production.centre", Rule::IncomeCentres),
    row<&Ruleset::minimum_income>("production.minimum", Rule::IncomeMinimum),
    left_open(row<&Ruleset::minimum_includes_card>("production.minimum_includes_card", Rule::IncomeMinimum)),
    row<&Ruleset::capacity>("production.capacity", Rule::ProduceCapacity),
    row<&Ruleset::centre_cost>("centres.cost", Rule::ProduceCost),
    row<&Ruleset::centre_supply>("centres.supply", Rule::SupplyCentres),
    assumed(row<&Ruleset::centre_dice>("centres.defence_dice", Rule::BattleCentreDice)),
    left_open(row<&Ruleset::locked_capitals>("movement.locked_capitals", Rule::MoveLockedCapital)),
    left_open(row<&Ruleset::garrison>("movement.garrison", Rule::MoveGarrison)),
    row<&Ruleset::truce_rounds>("combat.truce_rounds", Rule::AttackTruce),
    row<&Ruleset::capital_lock>("combat.capital_lock", Rule::AttackCapitalLock),
    left_open(row<&Ruleset::lock_opens_for>("combat.capital_lock_opens_for", Rule::AttackCapitalLock)),
    row<&Ruleset::repeat_attacks>("combat.repeat_attacks", Rule::AttackRepeat),
    left_open(row<&Ruleset::capital_initiative>("combat.capital_initiative", Rule::BattleCapitalInitiative)),
    left_open(row<&Ruleset::strike_shields>("combat.strike_shields", Rule::BattleShield)),
    row<&Ruleset::casualties>("combat.casualties", Rule::BattleCasualties),
    row<&Ruleset::ceasefire_rolls>("ceasefire.rolls", Rule::CeasefireLand),
    left_open(row<&Ruleset::ceasefire_count>("ceasefire.count", Rule::CeasefireLand)),
    left_open(row<&Ruleset::naval_ceasefire>("ceasefire.naval", Rule::CeasefireNaval)),
    left_open(row<&Ruleset::amphibious_ceasefire>("ceasefire.amphibious", Rule::CeasefireAmphibious)),
    row<&Ruleset::retreat_units>("retreat.units", Rule::RetreatTiming),
    left_open(row<&Ruleset::who_retreats>("retreat.who", Rule::RetreatTiming)),
    left_open(row<&Ruleset::retreat_route>("retreat.sea_route", Rule::RetreatSeaRoute)),
    row<&Ruleset::capital_vp>("scoring.capital", Rule::ScoreCapitals),
    row<&Ruleset::supremacy_vp>("scoring.supremacy", Rule::ScoreSupremacy),
    row<&Ruleset::vk_per_point>("scoring.vk_per_point", Rule::ScoreVk),
    row<&Ruleset::victory_vp>("victory.vp", Rule::ScoreVictory),
    row<&Ruleset::victory_needs_capital>("victory.needs_capital", Rule::ScoreVictory),
    // Its 0 is no guess at a number: no source has a last round.
    row<&Ruleset::max_rounds>("victory.max_rounds", Rule::ScoreLastRound),
};

constexpr std::array kUnitFields{
    row<&UnitType::terrain>("terrain", Rule::MoveTerrain),
    row<&UnitType::cost>("cost", Rule::ProduceCost),
    assumed(row<&UnitType::dice>("dice", Rule::BattleDice), kUnitsWithAssumedDice),
    assumed(row<&UnitType::initiative>("initiative", Rule::BattleInitiative), kUnitsWithAssumedInitiative),
    row<&UnitType::supply>("supply", Rule::SupplyUnits),
    row<&UnitType::shielded_by>("shielded_by", Rule::BattleShield, ValueKind::OneUnit),
    row<&UnitType::strategic>("strategic", Rule::MoveStrategic),
    row<&UnitType::transport>("transport", Rule::MoveAmphibiousRoute),
    row<&UnitType::shore_dice>("shore_dice", Rule::BattleStrike),
    row<&UnitType::antisub_dice>("antisub_dice", Rule::BattleStrike),
};

template <class Owner>
std::string show_plain(const Setting<Owner>& setting, const Owner& owner) {
    const int value = setting.get(owner);
    return setting.kind == ValueKind::Number ? std::to_string(value) : std::string(setting.choices[value]);
}

}  // namespace

std::span<const Parameter> parameters() {
    return kParameters;
}

std::span<const UnitSetting> unit_fields() {
    return kUnitFields;
}

const Parameter& parameter_called(std::string_view key) {
    for (const Parameter& parameter : kParameters) {
        if (parameter.key == key) {
            return parameter;
        }
    }
    throw std::logic_error(fmt::format("no parameter is called {}", key));
}

std::string show(const Parameter& parameter, const Ruleset& rules) {
    switch (parameter.kind) {
        case ValueKind::Units: return show(rules.*parameter.units, rules);
        case ValueKind::Deck: return fmt::format("{} card{}", rules.deck.size(), rules.deck.size() == 1 ? "" : "s");
        default: return show_plain(parameter, rules);
    }
}

std::string show(const UnitSetting& field, const UnitType& unit, const Ruleset& rules) {
    if (field.kind == ValueKind::OneUnit) {
        return field.get(unit) == kNoUnit ? "none" : rules.units[field.get(unit)].name;
    }
    return show_plain(field, unit);
}

std::string show(const Units& units, const Ruleset& rules) {
    std::string text;
    for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
        if (units[unit] != 0) {
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", units[unit], rules.units[unit].name);
        }
    }
    return text.empty() ? "no units" : text;
}

}  // namespace dust
