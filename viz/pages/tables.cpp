#include "viz/pages/tables.hpp"

#include "checkers/compare/changes.hpp"
#include "checkers/odds/odds.hpp"
#include "dsl/built_ins.hpp"
#include "engine/wording.hpp"

namespace dust {
namespace {

using ProseTable = std::vector<std::vector<Prose>>;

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

// "cost: 8, dice: 3", for a value of any depth, without the fields that say nothing.
std::string plain_value(const Doc& value) {
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        if (const std::string item = plain_value(value.items()[i]); item != "false" && item != "0" && item != "none") {
            parts.push_back((value.keys().empty() ? "" : value.keys()[i] + ": ") + item);
        }
    }
    return parts.empty() ? (value.text().empty() ? "–" : value.text()) : joined(parts);
}

// A dash where the battle is too large to solve, or a house rule cannot be judged without a game round it.
Prose chance_of_capture(const SharedRules& rules, const Matchup& matchup, const Tongue& say) {
    try {
        return say.percent(battle_odds(rules, matchup)[Outcome::Captured]);
    } catch (const InputError&) {
        return "–";
    }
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

void add_grid(Book& book, const SharedRules& rules, const Tongue& say, const std::vector<Units>& armies,
              Matchup matchup) {
    ProseTable table{{say("Attacker ↓  Defender →", "Attaccante ↓  Difensore →")}};
    for (const Units& attackers : armies) {
        table.front().emplace_back(say.units(attackers, *rules));
        table.push_back({Prose::strong(say.units(attackers, *rules))});
        for (const Units& defenders : armies) {
            matchup.units = {attackers, defenders};
            table.back().push_back(chance_of_capture(rules, matchup, say));
        }
    }
    book.table(table, 1);
}

}  // namespace

void add_sources(Book& book, const Tongue& say) {
    book.paragraph(
        say("Each rule is given with its ID, which scenarios and error messages use, and with its source.",
            "Ogni regola è accompagnata dal suo ID, usato dagli scenari e dai messaggi di errore, e dalla sua fonte."));
    book.table(
        {{say("Source", "Fonte"), say("Meaning", "Significato")},
         {say.name(Basis::Core),
          say("It is in the Italian player aid.", "Si trova nella scheda riassuntiva italiana.")},
         {say.name(Basis::Interpreted), say("The aid implies it, or can be read in several ways. This is one reading.",
                                            "La scheda la sottintende o ammette più letture. Questa è una.")},
         {say.name(Basis::Published),
          say("It comes from published descriptions of the game.", "Viene da descrizioni pubblicate del gioco.")},
         {say.name(Basis::Assumed), say("No source was found, and play needs a value.",
                                        "Non se ne è trovata la fonte, ma per giocare serve un valore.")},
         {say.name(Basis::House), say("A variant adds it.", "È aggiunta da una variante.")}});
}

void add_units(Book& book, const Ruleset& rules, const Tongue& say) {
    ProseTable table{{say("Unit", "Unità"), say("Terrain", "Terreno"), say("Abilities", "Capacità"),
                      say("Cost", "Costo"), say("Dice", "Dadi"), say("Initiative", "Iniziativa"),
                      say("Supply", "Scorta")}};
    for (const UnitType& unit : rules.units) {
        table.push_back({Prose::strong(say.unit(unit)),
                         unit.terrain == Terrain::Land ? say("land", "terra") : say("sea", "mare"),
                         abilities_of(unit, rules, say), std::to_string(unit.cost), std::to_string(unit.dice),
                         std::to_string(unit.initiative), std::to_string(unit.supply)});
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
    ProseTable table{{say("What", "Che cosa"), say("Standard", "Standard"), say("In these rules", "In queste regole")}};
    for (const Change& change : changes_between(*standard_rules(), rules)) {
        const auto house = std::find_if(rules.house.begin(), rules.house.end(),
                                        [&](const HouseRule& rule) { return rule.id == change.key; });
        table.push_back({Prose::code(change.key), plain_value(change.a),
                         house == rules.house.end() || change.a.kind() != Doc::Kind::Null
                             ? plain_value(change.b)
                             : say.sentence(house_rule(static_cast<int>(house - rules.house.begin())), rules)});
    }
    book.table(table);
}

void add_odds(Book& book, const SharedRules& rules, const Tongue& say) {
    constexpr int kLargestArmy = 6;
    book.paragraph(
        say("Each table gives the exact chance that the attacker captures the target. Nobody retreats, and each hit "
            "takes the costliest unit not shielded.",
            "Ogni tabella dà la probabilità esatta che l'attaccante conquisti il bersaglio. Nessuno si ritira, e ogni "
            "colpo elimina l'unità più costosa senza scudo."));
    const auto by_size = [&](const std::string& title, UnitId unit, const Matchup& site) {
        std::vector<Units> armies;
        for (int count = 1; count <= std::min(kLargestArmy, rules->units[unit].supply); ++count) {
            armies.push_back(Units::of(unit, count));
        }
        book.heading(3, title);
        add_grid(book, rules, say, armies, site);
    };
    if (const std::vector<UnitId> land = fighting_units(*rules, Terrain::Land); !land.empty()) {
        by_size(say("On open ground", "In campo aperto"), land.front(), {});
        by_size(say("Against a capital with a centre", "Contro una capitale con un centro"), land.front(),
                {.capital = true, .centre = true});
        std::vector<Units> pairs(land.size());
        std::transform(land.begin(), land.end(), pairs.begin(),
                       [&](UnitId unit) { return Units::of(unit, std::min(2, rules->units[unit].supply)); });
        book.heading(3, say("One kind of unit against another", "Un tipo di unità contro un altro"));
        add_grid(book, rules, say, pairs, {});
    }
    if (const std::vector<UnitId> sea = fighting_units(*rules, Terrain::Sea); !sea.empty()) {
        by_size(say("At sea", "In mare"), sea.front(), {.kind = AttackKind::Naval});
    }
}

}  // namespace dust
