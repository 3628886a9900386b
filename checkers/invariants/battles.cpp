// inv.ceasefire, inv.shield and inv.retreat.
#include <fmt/format.h>

#include "checkers/invariants/checks.hpp"
#include "checkers/invariants/recount.hpp"
#include "words/terms.hpp"

namespace dust::inv {
namespace {

Units survivors(const Transition& t, Side side) {
    return t.before.units_in_battle(side) + t.gain(t.before.battle->players[side]);
}

bool any_survive(const Transition& t, Side side) {
    return !survivors(t, side).within({});
}

BySide<int> misses_due(const Ruleset& rules, const Battle& battle, const Roll& roll) {
    const int hits = roll.shot.hits + (roll.reply ? roll.reply->hits : 0);
    BySide<int> misses = battle.misses;
    if (battle.kind == AttackKind::Naval) {
        misses.attacker = hits > 0 && rules.naval_ceasefire == NavalCeasefire::Misses ? 0 : misses.attacker + 1;
    } else if (rules.ceasefire_count == CeasefireCount::Total) {
        misses.attacker += hits > 0 ? 0 : 1;
    } else {
        const Side counted = rules.ceasefire_count == CeasefireCount::Shared ? Side::Attacker : battle.to_roll;
        misses[counted] = hits > 0 ? 0 : misses[counted] + 1;
    }
    return misses;
}

// Whether the roll left neither side a die. House rules are asked about the battle as the roll left it.
[[gnu::noinline]] bool is_disarmed(const Transition& t, const BySide<int>& misses) {
    std::optional<State> asked;
    if (t.game.adjusts(Adjusted::Dice)) {
        asked = t.before;
        asked->remove(t.before.battle->from, Units{} - t.gain(t.before.battle->players.attacker));
        asked->remove(t.before.battle->to, Units{} - t.gain(t.before.battle->players.defender));
        asked->battle->attackers = survivors(t, Side::Attacker);
        asked->battle->misses = misses;
        // The side to roll has moved on, as it has already where the roll is a stage of its own.
        const Side roller = t.before.battle->to_roll;
        asked->battle->to_roll = t.stage || roller == Side::Both ? roller : opposite(roller);
    }
    const Battle& battle = *t.before.battle;
    return std::all_of(kSides.begin(), kSides.end(), [&](Side side) {
        const bool entrenched =
            side == Side::Defender && sides_alternate(battle.kind) && t.before.has_centre(battle.to);
        const int dice =
            t.game.total(survivors(t, side), &UnitType::dice) + (entrenched ? t.game.rules().centre_dice : 0);
        return with_house_rules(t.game, Adjusted::Dice, dice, {asked ? &*asked : &t.before, battle.players[side]}) == 0;
    });
}

Finding count_is(const Transition& t, const BySide<int>& due) {
    if (t.after.battle && t.after.battle->misses != due) {
        return msg("breach.ceasefire-count",
                   {{"due", std::max(due.attacker, due.defender)}, {"count", t.after.battle->ceasefire_count()}});
    }
    return {};
}

Message wrong_ceasefire(const Transition& t, bool stopped, int count) {
    return msg("breach.ceasefire", {{"area", t.game.area_name(t.before.battle->to)},
                                    {"stopped", stopped},
                                    {"count", count},
                                    {"limit", t.game.rules().ceasefire_rolls}});
}

Finding ceasefire_after_roll(const Transition& t, const Roll& roll) {
    const Battle& battle = *t.before.battle;
    const int limit = t.game.rules().ceasefire_rolls;
    const BySide<int> misses = is_strike(battle.kind) ? battle.misses : misses_due(t.game.rules(), battle, roll);
    if (t.stage) {
        return count_is(t, misses);
    }
    const int count = std::max(misses.attacker, misses.defender);
    const bool stopped = !t.after.battle && t.after.outcome == Outcome::Ceasefire;
    // A landing force that the ceasefire itself destroyed was still there when it came.
    const bool stranded = stopped && battle.kind == AttackKind::Amphibious &&
                          t.game.rules().amphibious_ceasefire == AmphibiousCeasefire::Destroyed;
    const bool contested =
        !is_strike(battle.kind) && (stranded || any_survive(t, Side::Attacker)) && any_survive(t, Side::Defender);
    const bool due = contested && (limit > 0 ? count >= limit : stranded || is_disarmed(t, misses));
    if (due != stopped) {
        return wrong_ceasefire(t, stopped, count);
    }
    return count_is(t, misses);
}

}  // namespace

Finding battle_judged(const Transition& t, bool after_roll, bool called_off) {
    const Battle& battle = *t.before.battle;
    const int limit = t.game.rules().ceasefire_rolls;
    const bool stopped = !t.after.battle && t.after.outcome == Outcome::Ceasefire;
    const bool contested = !is_strike(battle.kind) && !battle.attackers.empty() && !t.before.is_free(battle.to);
    const auto is_due = [&] {
        Transition::Gains none;
        return limit > 0 ? battle.ceasefire_count() >= limit
                         : is_disarmed({t.game, t.before, t.action, t.before, {}, none, t.stage}, battle.misses);
    };
    if ((contested && (called_off || (after_roll && is_due()))) != stopped) {
        return wrong_ceasefire(t, stopped, battle.ceasefire_count());
    }
    return {};
}

Finding ceasefire(const Transition& t) {
    if (const auto* roll = t.action.as<Roll>()) {
        return ceasefire_after_roll(t, *roll);
    }
    if (t.stage != Stage::BattleJudged && t.before.battle && !t.after.battle && t.after.outcome == Outcome::Ceasefire) {
        return msg("breach.ceasefire-without-roll");
    }
    return count_is(t, t.before.battle ? t.before.battle->misses : BySide<int>{});
}

Finding shield(const Transition& t) {
    if (t.action.verb() != Verb::Roll || (is_strike(t.before.battle->kind) && !t.game.rules().strike_shields)) {
        return {};
    }
    for (const Side side : kSides) {
        const PlayerId player = t.before.battle->players[side];
        if (!t.touches(player)) {
            continue;
        }
        const Units& gain = t.gain(player);
        const Units left = survivors(t, side);
        for (UnitId unit = 0; unit < t.game.unit_count(); ++unit) {
            const UnitId guard = t.game.unit(unit).shielded_by;
            if (guard != kNoUnit && left[guard] > 0 && gain[unit] < 0) {
                return msg("breach.shield", {{"player", t.game.player_name(player)},
                                             {"unit", unit_name(t.game.unit(unit))},
                                             {"shield", unit_name(t.game.unit(guard))}});
            }
        }
    }
    return {};
}

Finding retreat(const Transition& t) {
    BySide<int> due = t.before.battle && t.action.verb() != Verb::Roll ? t.before.battle->retreats : BySide<int>{};
    if (t.action.verb() == Verb::Retreat) {
        const Ruleset& rules = t.game.rules();
        const Battle& battle = *t.before.battle;
        const Side side = t.action.by == battle.players.attacker ? Side::Attacker : Side::Defender;
        const bool barred =
            side == Side::Attacker && battle.kind == AttackKind::Amphibious && !t.is_waived(Rule::RetreatAmphibious);
        const bool out_of_turn = rules.who_retreats == WhoRetreats::Roller
                                     ? battle.to_roll == opposite(side)
                                     : rules.who_retreats == WhoRetreats::Attacker && side == Side::Defender;
        const int allowance = barred || out_of_turn ? 0 : rules.retreat_units;
        if (++due[side] > allowance && (barred || !t.is_waived(Rule::RetreatTiming))) {
            return msg("breach.retreat",
                       {{"side", side}, {"kind", battle.kind}, {"number", due[side]}, {"allowance", allowance}});
        }
    }
    if (t.after.battle && t.after.battle->retreats != due) {
        return msg("breach.retreat-count", {{"attacker", due.attacker},
                                            {"defender", due.defender},
                                            {"attacker_counted", t.after.battle->retreats.attacker},
                                            {"defender_counted", t.after.battle->retreats.defender}});
    }
    return {};
}

}  // namespace dust::inv
