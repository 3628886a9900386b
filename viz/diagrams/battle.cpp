#include "viz/diagrams/battle.hpp"

#include "engine/queries.hpp"
#include "viz/diagrams/house_notes.hpp"
#include "viz/diagrams/ruleset_text.hpp"
#include "viz/titles.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {
class BattleChart {
public:
    BattleChart(const Ruleset& rules, AttackKind kind, Language language)
        : rules_(rules), kind_(kind), say_(language), house_(rules, language) {}

    Diagram draw() {
        diagram_.is_chart = true;
        diagram_.title = say_(msg("chart.battle-title", {{"rules", title_of(rules_)}, {"kind", title_of(kind_)}}));
        note(msg("chart.die", {{"hits", rules_.die_hits}, {"sides", rules_.die_sides}}));
        if (!house_.bearing_on({.values = {Adjusted::Rerolls}}).empty()) {
            note(msg("chart.rerolls"));
        }
        if (rules_.casualties == CasualtiesChosenBy::Owner) {
            note(msg("chart.own-losses"));
        }
        note_shields();
        declaration();
        if (is_strike(kind_)) {
            strike();
        } else {
            sides_alternate(kind_) ? alternate() : exchange();
            note(has_retreats_ ? msg("chart.retreats") : msg("chart.no-retreats"));
        }
        if (!house_
                 .bearing_on({.moments = {Moment::Attack, Moment::Retreat, Moment::Losses, Moment::Roll},
                              .during = During::Battle})
                 .empty()) {
            note(msg("chart.house-endings"));
        }
        house_.write(diagram_);
        return std::move(diagram_);
    }

private:
    void note(const Message& text) { diagram_.notes.push_back(say_(text)); }

    void add(std::string_view id, StateRole role, int row, const Message& title, const std::vector<Message>& lines) {
        DiagramState& state =
            diagram_.states.emplace_back(DiagramState{std::string(id), role, say_(title), {}, {}, {row}});
        for (const Message& line : lines) {
            state.lines.push_back(say_(line));
        }
    }

    void connect(Side from, std::string_view to, const Message& label, LoopSide loop = {}, bool dashed = false) {
        diagram_.connect({std::string(word(from)), std::string(to), {say_(label)}, loop, dashed});
    }

    void note_shields() {
        std::vector<Message> shields;
        for (const UnitType& unit : rules_.units) {
            const bool may_be_hit = kind_ == AttackKind::Bombard || unit.terrain == terrain_of(kind_, Side::Defender);
            if (unit.shielded_by != kNoUnit && may_be_hit && unit.supply > 0) {
                shields.push_back(
                    msg("chart.shield", {{"shield", unit_name(rules_.units[unit.shielded_by], Naming::Labels)},
                                         {"unit", unit_name(unit, Naming::Labels)}}));
            }
        }
        if (!shields.empty() && shields_apply(rules_, kind_)) {
            note(msg("chart.shields", {{"shields", and_list(shields)}}));
        }
    }

    void declaration() {
        if (kind_ == AttackKind::Bombard) {
            add("declared", StateRole::Start, 0, msg("chart.fired"), {msg("chart.no-attack-spent")});
            house_.add("declared", house_.with_effect("strike"));
            return;
        }
        std::vector<Message> lines;
        if (sides_alternate(kind_)) {
            lines.push_back(msg("chart.initiative"));
            if (first_by_capital(rules_, true, true) == Side::Defender) {
                lines.push_back(msg("chart.capital-defends"));
            }
            if (first_by_capital(rules_, true, false) == Side::Attacker) {
                lines.push_back(msg("chart.capital-attacks"));
            }
        }
        add("declared", StateRole::Start, 0, msg("chart.declared"), lines);
        Happenings here{Verbs().set(index_of(Verb::Attack))};
        if (sides_alternate(kind_)) {
            here.values = {Adjusted::Initiative};
        }
        house_.add("declared", house_.bearing_on(here));
    }

    Happenings while_open() const {
        Happenings here{verbs_where([](const VerbInfo& verb) { return verb.in_battle; }),
                        {Adjusted::Dice, Adjusted::HitFaces, Adjusted::Rerolls},
                        {Moment::Losses, Moment::Roll},
                        During::Battle};
        if (is_strike(kind_)) {
            here.verbs.reset(index_of(Verb::Retreat));
        } else {
            here.moments.push_back(Moment::Retreat);
        }
        return here;
    }

    Message dice_by_unit(Side side) const {
        if (kind_ == AttackKind::Bombard) {
            return msg("chart.house-dice");
        }
        std::vector<Message> parts;
        for (const UnitType& unit : rules_.units) {
            if (const int dice = unit.*dice_field(kind_);
                unit.terrain == terrain_of(kind_, side) && dice > 0 && unit.supply > 0) {
                parts.push_back(msg("chart.unit-dice", {{"unit", unit_name(unit, Naming::Labels)}, {"dice", dice}}));
            }
        }
        return msg("chart.dice", {{"dice", and_list(parts)}});
    }

    void roller(Side side) {
        std::vector<Message> lines{dice_by_unit(side)};
        if (const int extra = centre_dice(rules_, kind_); side == Side::Defender && extra > 0) {
            lines.push_back(msg("chart.centre-dice", {{"dice", extra}}));
        }
        if (is_strike(kind_)) {
            lines.push_back(msg("chart.no-retreats"));
        }
        add(word(side), side == Side::Defender ? StateRole::Defender : StateRole::Attacker, 1,
            msg("chart.roller", {{"side", side}}), lines);
        house_.add(word(side), house_.bearing_on(while_open()));
        const Message first = sides_alternate(kind_) ? msg("chart.first", {{"side", side}}) : Message{};
        diagram_.connect({"declared", std::string(word(side)), {say_(first)}});
        retreats(side);
    }

    void retreats(Side to_roll) {
        Battle battle;
        battle.kind = kind_;
        battle.to_roll = to_roll;
        const BySide<bool> may{may_retreat(rules_, battle, Side::Attacker),
                               may_retreat(rules_, battle, Side::Defender)};
        if (may.attacker || may.defender) {
            const Side who = may.attacker && may.defender ? Side::Both : may.attacker ? Side::Attacker : Side::Defender;
            connect(to_roll, word(to_roll), msg("chart.may-retreat", {{"side", who}, {"units", rules_.retreat_units}}),
                    to_roll == Side::Defender ? LoopSide::Right : LoopSide::Left, true);
            has_retreats_ = true;
        }
        // The enemy's last retreat ends the battle as the roll itself could, so it needs no arrow of its own.
        if (to_roll != Side::Both && may[to_roll]) {
            connect(to_roll, word(to_roll == Side::Attacker ? Outcome::Repelled : Outcome::Captured), {}, {}, true);
        }
    }

    std::vector<Message> ceasefire() const {
        const int limit = ceasefire_limit(rules_, kind_);
        Message when;
        if (limit == 0) {
            when = msg("chart.ceasefire-without-dice");
        } else if (sides_alternate(kind_)) {
            when = msg("chart.ceasefire-after-misses",
                       {{"limit", limit}, {"counted", msg_for("option", word(rules_.ceasefire_count))}});
        } else {
            when = msg("chart.ceasefire-after-exchanges",
                       {{"limit", limit}, {"counted", msg_for("option", word(rules_.naval_ceasefire))}});
        }
        return {when, msg("chart.after-ceasefire", {{"lost", ceasefire_destroys_attackers(rules_, kind_)}})};
    }

    // The box of an outcome, and the arrow into it.
    void ending(Side from, Outcome outcome) {
        add(word(outcome), StateRole::End, 2, title_of(outcome),
            outcome == Outcome::Ceasefire
                ? ceasefire()
                : std::vector{kind_ == AttackKind::Bombard ? msg("chart.after-bombard")
                                                           : msg_for("chart.after", word(outcome))});
        Happenings here{.moments = {Moment::BattleEnd}};
        if (outcome == Outcome::Captured) {
            here.moments.push_back(Moment::Capture);
        }
        house_.add(word(outcome), house_.bearing_on(here));
        const bool has_label = outcome != Outcome::Ceasefire || from == Side::Both;
        connect(from, word(outcome), has_label ? msg_for("chart.cause", word(outcome)) : Message{});
    }

    void strike() {
        roller(Side::Attacker);
        ending(Side::Attacker, Outcome::Strike);
    }

    void alternate() {
        for (const Side side : kSides) {
            roller(side);
            connect(side, word(opposite(side)), msg("chart.otherwise"));
        }
        ending(Side::Attacker, Outcome::Captured);
        ending(Side::Attacker, Outcome::Ceasefire);
        connect(Side::Defender, word(Outcome::Ceasefire), {});
        ending(Side::Defender, Outcome::Repelled);
    }

    void exchange() {
        roller(Side::Both);
        connect(Side::Both, word(Side::Both), msg("chart.otherwise"), LoopSide::Right);
        for (const Outcome outcome : {Outcome::Captured, Outcome::Mutual, Outcome::Ceasefire, Outcome::Repelled}) {
            ending(Side::Both, outcome);
        }
    }

    const Ruleset& rules_;
    AttackKind kind_;
    Language say_;
    HouseNotes house_;
    Diagram diagram_;
    bool has_retreats_ = false;
};

}  // namespace

Diagram battle_diagram(const Ruleset& rules, AttackKind kind, Language language) {
    return BattleChart(rules, kind, language).draw();
}

std::string battle_state_of(const State& state) {
    return std::string(state.battle ? word(state.battle->to_roll) : word(state.outcome));
}

}  // namespace dust
