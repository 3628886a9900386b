#include "viz/pages/tables.hpp"

#include "checkers/compare/changes.hpp"
#include "checkers/odds/odds.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "engine/parameters.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

using TextTable = std::vector<std::vector<RichText>>;

std::string abilities_of(const UnitType& unit, const Ruleset& rules, const Tongue& say) {
    std::vector<std::string> parts;
    const auto add = [&](bool has, const std::string& text) { parts.insert(parts.end(), has ? 1 : 0, text); };
    if (unit.shielded_by != kNoUnit) {
        parts.push_back(say("shielded by {}", "scudo: {}", say.unit(rules.units[unit.shielded_by])));
    }
    add(unit.strategic, say("strategic move", "movimento strategico"));
    add(unit.transport, say("transport", "trasporto"));
    add(unit.shore_dice > 0,
        say("{} against the shore", "{} nell'attacco via mare", say.count(unit.shore_dice, "die/dice", "dado/dadi")));
    add(unit.antisub_dice > 0, say("{} against sea units", "{} nella lotta ai sottomarini",
                                   say.count(unit.antisub_dice, "die/dice", "dado/dadi")));
    add(unit.supply == 0, say("not in play", "non in gioco"));
    return joined(parts, "; ");
}

std::string terrain_of(const UnitType& unit, const Tongue& say) {
    return unit.terrain == Terrain::Land ? say("land", "terra") : say("sea", "mare");
}

// One side of a change. Units are told in the reader's language, and the words of a ruleset file are set as code.
RichText changed_value(const std::string& key, const Doc& value, const Ruleset& rules, const Tongue& say) {
    if (value.kind() == Doc::Kind::Null) {
        return "–";
    }
    for (int index = 0; index < std::ssize(rules.house); ++index) {
        if (rules.house[index].id == key && value.kind() == Doc::Kind::Mapping) {
            return say.sentence(house_rule(index), rules);
        }
    }
    for (const UnitType& unit : rules.units) {
        if (key == "units." + unit.name && value.kind() == Doc::Kind::Mapping) {
            const std::string abilities = abilities_of(unit, rules, say);
            return say("{}; cost {}, dice {}, initiative {}, supply {}",
                       "{}; costo {}, dadi {}, iniziativa {}, scorta {}", terrain_of(unit, say), unit.cost, unit.dice,
                       unit.initiative, unit.supply) +
                   (abilities.empty() ? "" : "; " + abilities);
        }
    }
    for (const Parameter& parameter : parameters()) {
        if (parameter.key == key && parameter.kind == ValueKind::Units) {
            return say.units(rules.*parameter.units, rules);
        }
    }
    if (!value.items().empty()) {
        std::vector<std::string> items(value.items().size());
        std::transform(value.items().begin(), value.items().end(), items.begin(),
                       [](const Doc& item) { return item.text(); });
        return joined(items);
    }
    const std::string& text = value.text();
    const bool is_number = text.find_first_not_of("-0123456789") == std::string::npos;
    return text.empty() ? "–" : is_number || key.ends_with(".label") ? RichText(text) : RichText::code(text);
}

std::vector<UnitId> fighting_units(const Ruleset& rules, Terrain terrain) {
    std::vector<UnitId> units;
    for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
        if (const UnitType& type = rules.units[unit]; type.terrain == terrain && type.supply > 0 && type.dice > 0) {
            units.push_back(unit);
        }
    }
    return units;
}

// A chance that cannot be worked out is a dash, with the reason below. A table of nothing else is left out.
std::optional<InputError> add_grid(Book& book, const SharedRules& rules, const Tongue& say,
                                   const std::vector<Units>& armies, Matchup matchup) {
    TextTable table{{say("Attacker ↓  Defender →", "Attaccante ↓  Difensore →")}};
    std::optional<InputError> failure;
    bool too_large = false;
    bool any_solved = false;
    for (const Units& attackers : armies) {
        table.front().emplace_back(say.units(attackers, *rules));
        table.push_back({RichText::strong(say.units(attackers, *rules))});
        for (const Units& defenders : armies) {
            matchup.units = {attackers, defenders};
            RichText& cell = table.back().emplace_back("–");
            try {
                cell = say.percent(battle_odds(rules, matchup)[Outcome::Captured]);
                any_solved = true;
            } catch (const BattleTooLarge&) {
                too_large = true;
            } catch (const InputError& error) {
                failure = failure.value_or(error);
            }
        }
    }
    if (any_solved) {
        book.table(table, 1);
    }
    if (too_large) {
        book.paragraph(say("No chance is given for a battle that is too large to solve.",
                           "Manca la probabilità dei combattimenti troppo grandi da calcolare."));
    }
    if (failure) {
        book.paragraph(
            RichText(say(
                "Chances are missing here, because a house rule cannot be applied to a battle with no game round it: ",
                "Qui mancano delle probabilità, perché una regola della casa non si può applicare a un combattimento "
                "fuori da una partita: ")) +
            RichText::code(failure->what()));
    }
    return failure;
}

}  // namespace

void add_sources(Book& book, const Tongue& say) {
    book.paragraph(
        say("Each rule is given with its ID, which scenarios and error messages use, and with its source.",
            "Ogni regola è accompagnata dal suo ID, usato dagli scenari e dai messaggi di errore, e dalla sua fonte."));
    book.table({{say("Source", "Fonte"), say("Meaning", "Significato")},
                {say.name(RuleSource::Core),
                 say("It is in the Italian player aid.", "Si trova nella scheda riassuntiva italiana.")},
                {say.name(RuleSource::Interpreted),
                 say("The aid implies it, or can be read in several ways. This is one reading.",
                     "La scheda la sottintende o ammette più letture. Questa è una.")},
                {say.name(RuleSource::Published), say("It comes from published descriptions of the game.",
                                                      "Viene da descrizioni pubblicate del gioco.")},
                {say.name(RuleSource::Assumed), say("No source was found, and play needs a value.",
                                                    "Non se ne è trovata la fonte, ma per giocare serve un valore.")},
                {say.name(RuleSource::House), say("A variant adds it.", "È aggiunta da una variante.")}});
}

void add_units(Book& book, const Ruleset& rules, const Tongue& say) {
    TextTable table{{say("Unit", "Unità"), say("Terrain", "Terreno"), say("Abilities", "Capacità"),
                     say("Cost", "Costo"), say("Dice", "Dadi"), say("Initiative", "Iniziativa"),
                     say("Supply", "Scorta")}};
    for (const UnitType& unit : rules.units) {
        table.push_back({RichText::strong(say.unit(unit)), terrain_of(unit, say), abilities_of(unit, rules, say),
                         std::to_string(unit.cost), std::to_string(unit.dice), std::to_string(unit.initiative),
                         std::to_string(unit.supply)});
    }
    book.table(table, 3);
    book.paragraph(say(
        "The supply is each player's own. The deck has {}, each with a combat, a movement and a production value, "
        "written 3/2/2, and perhaps some stars.",
        "La scorta è per giocatore. Il mazzo ha {}, ciascuna con un valore di combattimento, uno di movimento e uno di "
        "produzione, scritti 3/2/2, ed eventuali stelle.",
        say.count(std::ssize(rules.deck), "card", "carta/carte")));
}

void add_changes(Book& book, const Ruleset& rules, const Tongue& say) {
    TextTable table{{say("What", "Che cosa"), say("Standard", "Standard"), say("In these rules", "In queste regole")}};
    for (const Change& change : changes_between(*standard_rules(), rules)) {
        table.push_back({RichText::code(change.key), changed_value(change.key, change.a, *standard_rules(), say),
                         changed_value(change.key, change.b, rules, say)});
    }
    book.table(table);
}

std::optional<InputError> add_odds(Book& book, const SharedRules& rules, const Tongue& say) {
    constexpr int kLargestArmy = 6;
    book.paragraph(
        say("Each table gives the exact chance that the attacker captures the target. Nobody retreats, and each hit "
            "takes the costliest unit not shielded.",
            "Ogni tabella dà la probabilità esatta che l'attaccante conquisti il bersaglio. Nessuno si ritira, e ogni "
            "colpo elimina l'unità più costosa senza scudo."));
    std::optional<InputError> first_error;
    const auto grid = [&](const std::string& title, const std::vector<Units>& armies, const Matchup& site) {
        book.heading(3, title);
        if (const auto error = add_grid(book, rules, say, armies, site); !first_error) {
            first_error = error;
        }
    };
    const auto by_size = [&](const std::string& title, UnitId unit, const Matchup& site) {
        std::vector<Units> armies;
        for (int count = 1; count <= std::min(kLargestArmy, rules->units[unit].supply); ++count) {
            armies.push_back(Units::of(unit, count));
        }
        grid(title, armies, site);
    };
    if (const std::vector<UnitId> land = fighting_units(*rules, Terrain::Land); !land.empty()) {
        by_size(say("On open ground", "In campo aperto"), land.front(), {});
        by_size(say("Against a capital with a centre", "Contro una capitale con un centro"), land.front(),
                {.capital = true, .centre = true});
        std::vector<Units> pairs(land.size());
        std::transform(land.begin(), land.end(), pairs.begin(),
                       [&](UnitId unit) { return Units::of(unit, std::min(2, rules->units[unit].supply)); });
        grid(say("One kind of unit against another", "Un tipo di unità contro un altro"), pairs, {});
    }
    if (const std::vector<UnitId> sea = fighting_units(*rules, Terrain::Sea); !sea.empty()) {
        by_size(say("At sea", "In mare"), sea.front(), {.kind = AttackKind::Naval});
    }
    return first_error;
}

}  // namespace dust
