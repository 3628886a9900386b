#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/card.hpp"
#include "engine/house.hpp"
#include "engine/keywords.hpp"
#include "engine/rule.hpp"
#include "engine/units.hpp"

namespace dust {

enum class LockOpensFor : std::uint8_t { Everyone, Attacker };
enum class CapitalInitiative : std::uint8_t { Defending, Always, Never };
enum class CeasefireCount : std::uint8_t { Shared, EitherSide, Total };
enum class NavalCeasefire : std::uint8_t { Misses, Exchanges };
enum class AmphibiousCeasefire : std::uint8_t { Return, Destroyed };
enum class WhoRetreats : std::uint8_t { Both, Roller, Attacker };
enum class RetreatRoute : std::uint8_t { Nearest, Any };
enum class CasualtiesChosenBy : std::uint8_t { Shooter, Owner };

template <>
inline constexpr auto kWords<LockOpensFor> = word_list("everyone", "attacker");
template <>
inline constexpr auto kWords<CapitalInitiative> = word_list("defending", "always", "never");
template <>
inline constexpr auto kWords<CeasefireCount> = word_list("shared", "either_side", "total");
template <>
inline constexpr auto kWords<NavalCeasefire> = word_list("misses", "exchanges");
template <>
inline constexpr auto kWords<AmphibiousCeasefire> = word_list("return", "destroyed");
template <>
inline constexpr auto kWords<WhoRetreats> = word_list("both", "roller", "attacker");
template <>
inline constexpr auto kWords<RetreatRoute> = word_list("nearest", "any");

template <>
inline constexpr auto kWords<CasualtiesChosenBy> = word_list("shooter", "owner");

struct UnitType {
    std::string name;
    std::string label;  // for diagrams; empty means the name
    Terrain terrain = Terrain::Land;
    int cost = 0;
    int dice = 0;
    int initiative = 0;
    int supply = 0;
    UnitId shielded_by = kNoUnit;
    bool strategic = false;
    bool transport = false;
    int shore_dice = 0;
    int antisub_dice = 0;
    Translations labels{};

    bool operator==(const UnitType&) const = default;
};

// The guesses of `standard` that a ruleset, or one that it extends, sets. The list makes no difference to play.
struct SettledGuesses {
    std::vector<std::string> keys;

    bool operator==(const SettledGuesses& /*other*/) const { return true; }
};

// How a ruleset was put together, which only its reader needs to know. It makes no difference to play.
struct RulesetOrigin;
struct Provenance {
    std::shared_ptr<const RulesetOrigin> origin;

    bool operator==(const Provenance& /*other*/) const { return true; }
};

// Every number and option of the game. None has a default here: the standard values stand in
// scenarios/rules/standard.yaml, and parameters.cpp ties each field to its key.
struct Ruleset {
    std::string name;
    std::vector<UnitType> units;
    int die_sides = 0;
    int die_hits = 0;

    std::vector<Card> deck;
    int deal = 0;
    int hand_limit = 0;
    int card_cost = 0;

    Units capital_units;
    Units claim_units;
    Units neutral_units;
    int spaced_players = 0;
    int vk_claims = 0;
    int land_claims = 0;
    int setup_centres = 0;
    int reinforcement = 0;

    int capital_income = 0;
    int captured_capital_income = 0;
    int centre_income = 0;
    int minimum_income = 0;
    bool minimum_includes_card = false;
    int capacity = 0;

    int centre_cost = 0;
    int centre_supply = 0;
    int centre_dice = 0;

    bool locked_capitals = false;
    bool garrison = false;

    int truce_rounds = 0;
    int capital_lock = 0;
    LockOpensFor lock_opens_for{};
    bool repeat_attacks = false;
    CapitalInitiative capital_initiative{};
    bool strike_shields = false;
    CasualtiesChosenBy casualties{};

    int ceasefire_rolls = 0;
    CeasefireCount ceasefire_count{};
    NavalCeasefire naval_ceasefire{};
    AmphibiousCeasefire amphibious_ceasefire{};

    int retreat_units = 0;
    WhoRetreats who_retreats{};
    RetreatRoute retreat_route{};

    int capital_vp = 0;
    int supremacy_vp = 0;
    int vk_per_point = 0;

    int victory_vp = 0;
    bool victory_needs_capital = false;
    int max_rounds = 0;

    std::vector<HouseRule> house;
    std::optional<Expression> victory_when;
    std::vector<Counter> counters;
    std::vector<Definition> definitions;
    std::vector<Ability> abilities;

    std::string victory_text;
    Translations victory_texts;

    SettledGuesses settled;
    Provenance provenance;

    // Built-in and house rules together: each Rule is below this.
    int rule_count() const { return kRuleCount + static_cast<int>(house.size()); }
    const HouseRule& house_rule_of(Rule rule) const { return house[index_of(rule) - kRuleCount]; }
    std::vector<const Expression*> expressions() const {
        std::vector<const Expression*> all(victory_when ? 1 : 0, victory_when ? &*victory_when : nullptr);
        for (const HouseRule& rule : house) {
            all.insert(all.end(), {&rule.expression, &rule.action.due, &rule.script});
        }
        for (const Definition& definition : definitions) {
            all.push_back(&definition.body);
        }
        std::erase_if(all, [](const Expression* one) { return one->code.empty(); });
        return all;
    }

    int unit_count() const { return static_cast<int>(units.size()); }
    bool operator==(const Ruleset&) const = default;
};

}  // namespace dust
