#include "viz/diagrams/battle.hpp"

namespace dust {
namespace {

// How far to the left the attacker's roll stands, and to the right the defender's.
constexpr double kRollerColumn = 125;

class BattleChart {
public:
    BattleChart(const Ruleset& rules, AttackKind kind, Language language) : rules_(rules), kind_(kind), say_(language) {
        diagram_.title = fmt::format("{}: {}", title_of(rules), say_.name(kind));
        diagram_.notes = {
            say_("A die hits on {} of its {}. Each hit destroys one unit.",
                 "Un dado va a segno con {} su {}. Ogni colpo distrugge un'unità.",
                 say_.is_italian() ? counted(rules.die_hits, "faccia/facce") : std::to_string(rules.die_hits),
                 say_.is_italian() ? std::to_string(rules.die_sides) : counted(rules.die_sides, "face"))};
    }

    Diagram draw() {
        diagram_.row_gap = is_strike(kind_) ? 42 : 56;
        note_shields();
        diagram_.states.push_back(
            {"declared", StateRole::Start, say_("Attack declared", "Attacco dichiarato"), initiative(),
             sides_alternate(kind_) ? house_rules_on(rules_, say_, {Verb::Attack}, {Adjusted::Initiative})
                                    : house_rules_on(rules_, say_, {Verb::Attack}, {})});
        diagram_.states.back().berth.width = sides_alternate(kind_) ? 300 : 190;
        for (const std::string& rule :
             house_rules_on(rules_, say_, {Verb::Roll, Verb::Retreat}, {Adjusted::Dice, Adjusted::HitFaces})) {
            diagram_.notes.push_back(rule);
        }
        if (is_strike(kind_)) {
            strike();
        } else {
            fight();
        }
        return std::move(diagram_);
    }

private:
    void note_shields() {
        const Terrain target = terrain_of(kind_, Side::Defender);
        std::vector<std::string> shields;
        for (const UnitType& unit : rules_.units) {
            if (unit.shielded_by != kNoUnit && unit.terrain == target && unit.supply > 0 &&
                (rules_.strike_shields || !is_strike(kind_))) {
                shields.push_back(
                    say_("{} before {}", "{} prima di {}", say_.unit(rules_.units[unit.shielded_by]), say_.unit(unit)));
            }
        }
        if (!shields.empty()) {
            diagram_.notes.push_back(
                say_("Shields fall first: {}.", "Gli scudi cadono per primi: {}.", say_.all_of(shields)));
        }
    }

    std::vector<std::string> initiative() const {
        if (!sides_alternate(kind_)) {
            return {};
        }
        std::vector<std::string> lines{say_("The higher initiative rolls first, and the defender wins a tie.",
                                            "Lancia per primo chi ha più iniziativa; a parità, il difensore.")};
        if (rules_.capital_initiative != CapitalInitiative::Never) {
            lines.push_back(say_("The defender of a capital always rolls first.",
                                 "Chi difende una capitale lancia sempre per primo."));
        }
        if (rules_.capital_initiative == CapitalInitiative::Always) {
            lines.push_back(say_("Failing that, so does an attacker from a capital.",
                                 "Altrimenti, così fa chi attacca da una capitale."));
        }
        return lines;
    }

    std::string dice_by_unit(int UnitType::*field, Terrain terrain) const {
        std::vector<std::string> parts;
        for (const UnitType& unit : rules_.units) {
            if (unit.terrain == terrain && unit.*field > 0 && unit.supply > 0) {
                parts.push_back(fmt::format("{}\u00a0{}", say_.unit(unit), unit.*field));
            }
        }
        return say_("Dice: {}.", "Dadi: {}.", parts.empty() ? say_("none", "nessuno") : say_.all_of(parts));
    }

    void end(Outcome outcome, std::vector<std::string> lines, double centre, double width) {
        diagram_.states.push_back(
            {std::string(word(outcome)), StateRole::End, say_.name(outcome), std::move(lines), {}, {2, centre, width}});
    }

    void strike() {
        const bool shore = kind_ == AttackKind::Shore;
        diagram_.states.push_back({"attacker",
                                   StateRole::Attacker,
                                   say_("The attacker rolls", "Lancia l'attaccante"),
                                   {dice_by_unit(shore ? &UnitType::shore_dice : &UnitType::antisub_dice,
                                                 shore ? Terrain::Sea : Terrain::Land),
                                    say_("Nobody retreats.", "Nessuno si ritira.")},
                                   {},
                                   {1}});
        end(Outcome::Strike,
            {say_("The attackers stay put. An emptied target is free.",
                  "Gli attaccanti restano dove sono. Un bersaglio svuotato diventa libero.")},
            0, 190);
        diagram_.connect({"declared", "attacker"});
        diagram_.connect({"attacker", "strike", say_("one roll, with no answer", "un lancio, senza risposta")});
    }

    bool may_retreat(Side side, Side to_roll) const {
        const bool entitled =
            rules_.who_retreats == WhoRetreats::Both ||
            (rules_.who_retreats == WhoRetreats::Roller ? to_roll != opposite(side) : side == Side::Attacker);
        return entitled && rules_.retreat_units > 0 && (side == Side::Defender || kind_ != AttackKind::Amphibious);
    }

    void retreats(Side to_roll) {
        const std::string id(word(to_roll));
        const BySide<bool> may{may_retreat(Side::Attacker, to_roll), may_retreat(Side::Defender, to_roll)};
        if (may.attacker || may.defender) {
            const std::string who = may.attacker && may.defender ? say_("each side", "ogni parte")
                                    : may.attacker               ? say_("the attacker", "l'attaccante")
                                                                 : say_("the defender", "il difensore");
            diagram_.connect({id, id,
                              say_("{}\nmay retreat\n{}", "{}\npuò ritirare\n{}", who,
                                   say_.count(rules_.retreat_units, "unit", "unità/unità")),
                              loop_on(to_roll == Side::Defender ? BoxSide::Right : BoxSide::Left), true});
            retreats_end_it_ = true;
        }
        // The enemy's last retreat ends the battle as the roll itself could, so it needs no arrow of its own.
        if (to_roll != Side::Both && may[to_roll]) {
            const double inward = to_roll == Side::Attacker ? 1 : -1;
            diagram_.connect({id,
                              to_roll == Side::Attacker ? "repelled" : "captured",
                              "",
                              {{BoxSide::Bottom, 70 * inward}, {BoxSide::Top, -35 * inward}},
                              true});
        }
    }

    std::vector<std::string> ceasefire() const {
        const int limit = rules_.ceasefire_rolls;
        std::string when;
        if (limit == 0) {
            when = say_("Only when neither side has a die.", "Solo se nessuno ha più dadi.");
        } else if (kind_ == AttackKind::Naval) {
            when = say_("After {}", "Dopo {}", say_.count(limit, "exchange", "scambio/scambi")) +
                   (rules_.naval_ceasefire == NavalCeasefire::Misses
                        ? say_(" in a row with no hit.", " di fila senza colpi.")
                        : say_(", hits or not.", ", con o senza colpi."));
        } else {
            const std::array how{say_("in a row", "di fila"),
                                 say_("in a row by one side", "di fila della stessa parte"),
                                 say_("in all", "in tutto")};
            when = say_("After {} {}.", "Dopo {} {}.", say_.count(limit, "miss/misses", "lancio a vuoto/lanci a vuoto"),
                        how[index_of(rules_.ceasefire_count)]);
        }
        const bool lost =
            kind_ == AttackKind::Amphibious && rules_.amphibious_ceasefire == AmphibiousCeasefire::Destroyed;
        return {when, lost ? say_("The landing force is lost.", "Gli attaccanti sono perduti.")
                           : say_("The attackers stay behind.", "Gli attaccanti non avanzano.")};
    }

    void roller(Side side) {
        const std::string id(word(side));
        std::vector<std::string> lines{
            dice_by_unit(&UnitType::dice, side == Side::Both ? Terrain::Sea : Terrain::Land)};
        if (side == Side::Defender && rules_.centre_dice > 0) {
            lines.push_back(say_("A centre adds {}.", "Un centro ne aggiunge {}.", rules_.centre_dice));
        }
        const std::array titles{say_("The attacker rolls", "Lancia l'attaccante"),
                                say_("The defender rolls", "Lancia il difensore"),
                                say_("Both sides roll at once", "Lanciano insieme")};
        const double outward = side == Side::Attacker ? -1 : side == Side::Defender ? 1 : 0;
        diagram_.states.push_back({id,
                                   side == Side::Defender ? StateRole::Defender : StateRole::Attacker,
                                   titles[index_of(side)],
                                   lines,
                                   {},
                                   {1, outward * kRollerColumn, side == Side::Both ? 240.0 : 180.0}});
        diagram_.connect({"declared",
                          id,
                          side == Side::Both       ? ""
                          : side == Side::Attacker ? say_("attacker first", "prima l'attaccante")
                                                   : say_("defender first", "prima il difensore"),
                          {{BoxSide::Bottom, outward * kRollerColumn}, {BoxSide::Top}}});
        retreats(side);
    }

    void alternate() {
        roller(Side::Attacker);
        roller(Side::Defender);
        diagram_.connect(
            {"attacker", "defender", say_("otherwise", "altrimenti"), {{BoxSide::Right, -7}, {BoxSide::Left, -7}}});
        diagram_.connect(
            {"defender", "attacker", say_("otherwise", "altrimenti"), {{BoxSide::Left, 7}, {BoxSide::Right, 7}}});
        diagram_.connect({"attacker",
                          "captured",
                          say_("no defender\nis left", "non restano\ndifensori"),
                          {{BoxSide::Bottom, -65}, {BoxSide::Top}}});
        diagram_.connect({"defender",
                          "repelled",
                          say_("no attacker\nis left", "non restano\nattaccanti"),
                          {{BoxSide::Bottom, 65}, {BoxSide::Top}}});
        diagram_.connect({"attacker", "ceasefire", "", {{BoxSide::Bottom, 0}, {BoxSide::Top, -55}}});
        diagram_.connect({"defender", "ceasefire", "", {{BoxSide::Bottom, 0}, {BoxSide::Top, 55}}});
        end(Outcome::Captured, {say_("The attackers move in.", "Gli attaccanti avanzano.")}, -190, 160);
        end(Outcome::Ceasefire, ceasefire(), 0, 190);
        end(Outcome::Repelled, {say_("The defender holds.", "Il difensore resiste.")}, 190, 160);
    }

    void exchange() {
        roller(Side::Both);
        diagram_.connect({"both", "both", say_("otherwise", "altrimenti"), loop_on(BoxSide::Right)});
        const auto way = [&](Outcome outcome, const std::string& label, std::vector<std::string> lines, double centre) {
            diagram_.connect(
                {"both", std::string(word(outcome)), label, {{BoxSide::Bottom, centre / 2}, {BoxSide::Top}}});
            end(outcome, std::move(lines), centre, 134);
        };
        way(Outcome::Captured, say_("no defender is left", "non restano difensori"),
            {say_("The attackers move in.", "Gli attaccanti avanzano.")}, -216);
        way(Outcome::Mutual, say_("nobody is left", "non resta nessuno"),
            {say_("The target is free.", "Il bersaglio diventa libero.")}, -72);
        way(Outcome::Ceasefire, say_("a standstill", "stallo"), ceasefire(), 72);
        way(Outcome::Repelled, say_("no attacker is left", "non restano attaccanti"),
            {say_("The defender holds.", "Il difensore resiste.")}, 216);
    }

    void fight() {
        if (kind_ == AttackKind::Naval) {
            exchange();
        } else {
            alternate();
        }
        diagram_.notes.push_back(retreats_end_it_
                                     ? say_("Dashed arrows are retreats, made before the roll. The "
                                            "retreat of a side's last unit ends the battle.",
                                            "Le frecce tratteggiate sono ritirate, prima del lancio. Se "
                                            "si ritira l'ultima unità di una parte, il combattimento finisce.")
                                     : say_("Nobody retreats.", "Nessuno si ritira."));
    }

    const Ruleset& rules_;
    AttackKind kind_;
    Tongue say_;
    Diagram diagram_;
    bool retreats_end_it_ = false;
};

}  // namespace

Diagram battle_diagram(const Ruleset& rules, AttackKind kind, Language language) {
    return BattleChart(rules, kind, language).draw();
}

std::string battle_state_of(const State& state) {
    return std::string(state.battle ? word(state.battle->to_roll) : word(state.outcome));
}

}  // namespace dust
