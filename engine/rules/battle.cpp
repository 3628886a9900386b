#include "engine/rules/battle.hpp"

#include "engine/rules/casualties.hpp"
#include "engine/rules/ceasefire.hpp"
#include "engine/rules/house_rules.hpp"

namespace dust {
namespace {

Side first_to_roll(const Game& game, const State& state, const Battle& battle, Events& events) {
    const CapitalInitiative reading = game.rules().capital_initiative;
    if (reading != CapitalInitiative::Never && state.is_live_capital(battle.to)) {
        events.push_back({Rule::BattleCapitalInitiative,
                          "{player} defends the live capital {area}, and rolls first",
                          {.player = battle.players.defender, .area = battle.to}});
        return Side::Defender;
    }
    if (reading == CapitalInitiative::Always && state.is_live_capital(battle.from)) {
        events.push_back({Rule::BattleCapitalInitiative,
                          "{player} attacks from the live capital {area}, and rolls first",
                          {.player = battle.players.attacker, .area = battle.from}});
        return Side::Attacker;
    }
    const auto initiative = [&](Side side) {
        return adjusted(game, Adjusted::Initiative, game.total(state.units_in_battle(side), &UnitType::initiative),
                        {&state, battle.players[side]}, &events);
    };
    const int attacking = initiative(Side::Attacker);
    const int defending = initiative(Side::Defender);
    const Side first = attacking > defending ? Side::Attacker : Side::Defender;
    events.push_back({Rule::BattleInitiative,
                      "the attackers have initiative {n} against {m}, so {player} rolls first",
                      {.player = battle.players[first], .n = attacking, .m = defending}});
    return first;
}

int centre_dice(const Game& game, const State& state) {
    return sides_alternate(state.battle->kind) && state.has_centre(state.battle->to) ? game.rules().centre_dice : 0;
}

// Runs one stage of a roll's checks for each side that rolls. Returns whether the next stage may run.
template <class Check>
bool for_each_shot(const State& state, const Roll& roll, const Verdict& verdict, Check check_shot) {
    for (const Side side : kSides) {
        if (state.battle->rolls(side)) {
            check_shot(side, roll.of(side));
        }
    }
    return verdict.allowed();
}

}  // namespace

Battle& set_up_battle(State& state, PlayerId by, const Attack& attack) {
    Battle& battle = state.battle.emplace();
    battle.kind = attack.kind;
    battle.from = attack.force.from;
    battle.to = attack.to;
    battle.players = {by, state.owner(attack.to)};
    battle.attackers = attack.force.units;
    return battle;
}

void open_battle(const Game& game, State& state, PlayerId by, const Attack& attack, Events& events) {
    Battle& battle = set_up_battle(state, by, attack);
    state.outcome = Outcome::None;
    if (sides_alternate(attack.kind)) {
        battle.to_roll = first_to_roll(game, state, battle, events);
    } else if (attack.kind == AttackKind::Naval) {
        battle.to_roll = Side::Both;
        events.push_back({Rule::BattleSimultaneous, "both sides roll together"});
    } else {
        battle.to_roll = Side::Attacker;
        events.push_back({Rule::BattleStrike, "{player} rolls once, with no answer", {.player = by}});
    }
    if (const int extra = centre_dice(game, state); extra > 0) {
        events.push_back({Rule::BattleCentreDice,
                          "the centre in {area} gives {player} {n:more die/more dice}",
                          {.player = battle.players.defender, .area = battle.to, .n = extra}});
    }
}

int dice_of(const Game& game, const State& state, Side side, Events* events) {
    const AttackKind kind = state.battle->kind;
    if (is_strike(kind) && side == Side::Defender) {
        return 0;
    }
    const auto field = kind == AttackKind::Shore     ? &UnitType::shore_dice
                       : kind == AttackKind::Antisub ? &UnitType::antisub_dice
                                                     : &UnitType::dice;
    int dice = side == Side::Defender ? centre_dice(game, state) : 0;
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        const int count = side == Side::Attacker ? state.battle->attackers[unit] : state.count(state.battle->to, unit);
        dice += count * game.unit(unit).*field;
    }
    return adjusted(game, Adjusted::Dice, dice, {&state, state.battle->players[side]}, events);
}

int hit_faces(const Game& game, const State& state, Side side, Events* events) {
    const ExpressionContext context{&state, state.battle->players[side]};
    return std::min(game.rules().die_sides, adjusted(game, Adjusted::HitFaces, game.rules().die_hits, context, events));
}

void check(const Game& game, const State& state, PlayerId /*by*/, const Roll& roll, Verdict& verdict) {
    const Battle& battle = *state.battle;
    const bool naval = battle.kind == AttackKind::Naval;
    if (!verdict.require(Rule::BattleSimultaneous, roll.reply.has_value() == naval,
                         naval ? "the battle is naval, so the roll needs both 'attacker' and 'defender'"
                               : "the battle's kind is {word}, so {player} rolls alone",
                         {.player = default_actor(state), .word = word(battle.kind).data()})) {
        return;
    }
    const auto dice = [&](Side side, const Shot& shot) {
        const int rolled = dice_of(game, state, side);
        verdict.require(Rule::BattleDice, shot.hits <= rolled, "{player} rolls {n:die/dice}, so cannot score {m:hit}",
                        {.player = battle.players[side], .n = rolled, .m = shot.hits});
    };
    const auto casualties = [&](Side side, const Shot& shot) {
        check_casualties(state, opposite(side), shot, verdict);
    };
    const auto shields = [&](Side side, const Shot& shot) {
        check_shields(game, state, opposite(side), shot, verdict);
    };
    if (for_each_shot(state, roll, verdict, dice) && for_each_shot(state, roll, verdict, casualties)) {
        for_each_shot(state, roll, verdict, shields);
    }
}

void perform(const Game& game, State& state, PlayerId /*by*/, const Roll& roll, Events& events) {
    Battle& battle = *state.battle;
    for (const Side side : kSides) {
        if (battle.rolls(side)) {
            const int hits = roll.of(side).hits;
            const int dice = dice_of(game, state, side, &events);
            hit_faces(game, state, side, &events);
            events.push_back({Rule::BattleDice,
                              "{player} scores {m:hit} with {n:die/dice}",
                              {.player = battle.players[side], .n = dice, .m = hits}});
        }
    }
    for (const Side side : kSides) {
        if (battle.rolls(side) && roll.of(side).hits > 0) {
            remove_casualties(game, state, opposite(side), roll.of(side), events);
        }
    }
    if (is_strike(battle.kind)) {
        events.push_back({Rule::BattleStrike,
                          state.is_free(battle.to) ? "the strike leaves {area} free" : "the strike is over",
                          {.area = battle.to}});
        close_battle(state, Outcome::Strike);
    } else if (!close_if_decided(state, events) && !close_if_ceasefire(game, state, roll, events)) {
        battle.retreats = {};
        battle.to_roll = battle.to_roll == Side::Both ? Side::Both : opposite(battle.to_roll);
    }
}

void offer_rolls(const Game& game, const State& state, const Scope& scope, Options& options) {
    if (!scope.includes(ActionKind::Roll)) {
        return;
    }
    const BySide<int> dice{dice_of(game, state, Side::Attacker), dice_of(game, state, Side::Defender)};
    for (const Side side : kSides) {
        if (state.battle->rolls(side)) {
            options.push_back({.kind = ActionKind::Roll, .by = state.battle->players[side], .dice = dice});
        }
    }
}

bool close_if_decided(State& state, Events& events) {
    const Battle& battle = *state.battle;
    const bool attackers_left = !battle.attackers.empty();
    const bool defenders_left = !state.is_free(battle.to);
    const Facts facts{.player = battle.players.attacker, .other = battle.players.defender, .area = battle.to};
    if (attackers_left && defenders_left) {
        return false;
    }
    if (attackers_left) {
        state.remove(battle.from, battle.attackers);
        state.place(battle.to, battle.players.attacker, battle.attackers);
        events.push_back({Rule::BattleCapture, "no defender is left: {player} captures {area}", facts});
        close_battle(state, Outcome::Captured);
    } else if (defenders_left) {
        events.push_back({Rule::BattleCapture, "no attacker is left in the battle: {other} keeps {area}", facts});
        close_battle(state, Outcome::Repelled);
    } else {
        events.push_back({Rule::BattleCapture, "neither side has a unit left in the battle: {area} is free", facts});
        close_battle(state, Outcome::Mutual);
    }
    return true;
}

void close_battle(State& state, Outcome outcome) {
    state.battle.reset();
    state.outcome = outcome;
}

}  // namespace dust
