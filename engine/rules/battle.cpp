#include "engine/rules/battle.hpp"

#include "engine/effect_events.hpp"
#include "engine/rules/casualties.hpp"
#include "engine/rules/ceasefire.hpp"
#include "engine/rules/verb_rules.hpp"

namespace dust {
namespace {

DUST_REMARK(CapitalRollsFirst, "battle.capital-first", PlayerName player; Side side; AreaName area;);
DUST_REMARK(InitiativeDecides, "battle.initiative", Count attacking; Count defending; PlayerName player;);
DUST_REMARK(BothRoll, "battle.both-roll", );
DUST_REMARK(StrikeOpens, "battle.strike-opens", PlayerName player;);
DUST_REMARK(StrikeEnds, "battle.strike-ends", AreaName area; bool emptied;);
DUST_REMARK(CentreGivesDice, "battle.centre-dice", AreaName area; PlayerName player; Count dice;);
DUST_REMARK(WrongSidesRoll, "battle.wrong-sides-roll", AttackKind kind; PlayerName player;);
DUST_REMARK(TooManyHits, "battle.too-many-hits", PlayerName player; Count dice; Count hits;);
DUST_REMARK(NoFaceHits, "battle.no-face-hits", PlayerName player; Count hits;);
DUST_REMARK(EveryFaceHits, "battle.every-face-hits", PlayerName player; Count dice; Count hits;);
DUST_REMARK(HitsScored, "battle.hits", PlayerName player; Count dice; Count hits;);
DUST_REMARK(AreaCaptured, "battle.captured", PlayerName player; AreaName area;);
DUST_REMARK(AttackRepelled, "battle.repelled", PlayerName player; AreaName area;);
DUST_REMARK(BothDestroyed, "battle.mutual", AreaName area;);

Side first_to_roll(const Game& game, const State& state, const Battle& battle, Events& events) {
    if (const std::optional<Side> side =
            first_by_capital(game.rules(), state.is_live_capital(battle.from), state.is_live_capital(battle.to))) {
        const AreaId capital = side == Side::Attacker ? battle.from : battle.to;
        events.push_back({Rule::BattleCapitalInitiative,
                          CapitalRollsFirst{.player = battle.players[*side], .side = *side, .area = capital}});
        return *side;
    }
    const auto initiative = [&](Side side) {
        return adjusted(game, Adjusted::Initiative, game.total(state.units_in_battle(side), &UnitType::initiative),
                        {&state, battle.players[side]}, &events);
    };
    const int attacking = initiative(Side::Attacker);
    const int defending = initiative(Side::Defender);
    const Side first = attacking > defending ? Side::Attacker : Side::Defender;
    events.push_back(
        {Rule::BattleInitiative,
         InitiativeDecides{.attacking = attacking, .defending = defending, .player = battle.players[first]}});
    return first;
}

int centre_dice(const Game& game, const State& state) {
    return state.has_centre(state.battle->to) ? dust::centre_dice(game.rules(), state.battle->kind) : 0;
}

HitRange possible_hits(const Game& game, const State& state, Side side, int dice) {
    const int faces = hit_faces(game, state, side);
    return {faces == game.rules().die_sides ? dice : 0, faces == 0 ? 0 : dice};
}

void check_hits(const Game& game, const State& state, Side side, int hits, Verdict& verdict) {
    const PlayerId player = state.battle->players[side];
    const int dice = dice_of(game, state, side);
    if (verdict.require(Rule::BattleDice, hits <= dice, TooManyHits{.player = player, .dice = dice, .hits = hits})) {
        const HitRange possible = possible_hits(game, state, side, dice);
        verdict.require(Rule::BattleDice, hits <= possible.most, NoFaceHits{.player = player, .hits = hits});
        verdict.require(Rule::BattleDice, hits >= possible.least,
                        EveryFaceHits{.player = player, .dice = dice, .hits = hits});
    }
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

std::optional<Side> first_by_capital(const Ruleset& rules, bool from_capital, bool to_capital) {
    if (to_capital && rules.capital_initiative != CapitalInitiative::Never) {
        return Side::Defender;
    }
    const bool attacker_first = from_capital && rules.capital_initiative == CapitalInitiative::Always;
    return attacker_first ? std::optional(Side::Attacker) : std::nullopt;
}

int UnitType::*dice_field(AttackKind kind) {
    return kind == AttackKind::Shore     ? &UnitType::shore_dice
           : kind == AttackKind::Antisub ? &UnitType::antisub_dice
                                         : &UnitType::dice;
}

int centre_dice(const Ruleset& rules, AttackKind kind) {
    return sides_alternate(kind) ? rules.centre_dice : 0;
}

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
        events.push_back({Rule::BattleSimultaneous, BothRoll{}});
    } else {
        battle.to_roll = Side::Attacker;
        events.push_back({Rule::BattleStrike, StrikeOpens{by}});
    }
    if (const int extra = centre_dice(game, state); extra > 0) {
        events.push_back({Rule::BattleCentreDice,
                          CentreGivesDice{.area = battle.to, .player = battle.players.defender, .dice = extra}});
    }
}

int dice_of(const Game& game, const State& state, Side side, Events* events) {
    const AttackKind kind = state.battle->kind;
    if (is_strike(kind) && side == Side::Defender) {
        return 0;
    }
    const auto field = dice_field(kind);
    int dice = side == Side::Defender ? centre_dice(game, state) : state.battle->bombard_dice;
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

int rerolls(const Game& game, const State& state, Side side, Events* events) {
    constexpr int kMostRerolls = 5;
    return std::min(kMostRerolls, adjusted(game, Adjusted::Rerolls, 0, {&state, state.battle->players[side]}, events));
}

std::pair<std::int64_t, std::int64_t> chance_of_a_hit(const Game& game, const State& state, Side side) {
    const int sides = game.rules().die_sides;
    const int blanks = sides - hit_faces(game, state, side);
    std::int64_t ways = 1;
    std::int64_t misses = 1;
    for (int rolls = rerolls(game, state, side) + 1; rolls > 0; --rolls) {
        ways *= sides;
        misses *= blanks;
    }
    return {ways - misses, ways};
}

void open_bombard(State& state, Rule rule, AreaId from, AreaId to, int dice, Events& events) {
    const PlayerId by = state.owner(from);
    if (is_player(by) && !state.is_free(to) && state.owner(to) != by) {
        set_up_battle(state, by, {AttackKind::Bombard, {from}, to}).bombard_dice = dice;
        state.outcome = Outcome::None;
        events.push_back({rule, BombardOpens{.player = by, .from = from, .to = to, .dice = dice}});
    }
}

void check(const Game& game, const State& state, PlayerId /*by*/, const Roll& roll, Verdict& verdict) {
    const Battle& battle = *state.battle;
    const bool naval = battle.kind == AttackKind::Naval;
    if (!verdict.require(Rule::BattleSimultaneous, roll.reply.has_value() == naval,
                         WrongSidesRoll{.kind = battle.kind, .player = default_actor(state)})) {
        return;
    }
    const auto dice = [&](Side side, const Shot& shot) { check_hits(game, state, side, shot.hits, verdict); };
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

// A search spends most of its time in the engine here, so all that it calls is inlined.
[[gnu::flatten]] void perform(const Game& game, State& state, PlayerId /*by*/, const Roll& roll, Events& events) {
    Battle& battle = *state.battle;
    for (const Side side : kSides) {
        if (battle.rolls(side)) {
            const int hits = roll.of(side).hits;
            const int dice = dice_of(game, state, side, &events);
            hit_faces(game, state, side, &events);
            rerolls(game, state, side, &events);
            events.push_back(
                {Rule::BattleDice, HitsScored{.player = battle.players[side], .dice = dice, .hits = hits}});
        }
    }
    for (const Side side : kSides) {
        if (battle.rolls(side) && roll.of(side).hits > 0) {
            remove_casualties(game, state, opposite(side), roll.of(side), events);
        }
    }
    if (!is_strike(battle.kind)) {
        count_roll(game.rules(), battle, roll);
        battle.retreats = {};
        battle.to_roll = battle.to_roll == Side::Both ? Side::Both : opposite(battle.to_roll);
    }
}

void offer(std::type_identity<Roll>, const Game& game, const State& state, const Scope& /*scope*/, Options& options) {
    BySide<HitRange> hits{};
    for (const Side side : kSides) {
        hits[side] =
            state.battle->rolls(side) ? possible_hits(game, state, side, dice_of(game, state, side)) : HitRange{};
    }
    for (const Side side : kSides) {
        if (state.battle->rolls(side)) {
            options.push_back({.kind = ActionKind::Roll, .by = state.battle->players[side], .hits = hits});
        }
    }
}

void close_if_over(const Game& game, State& state, bool called_off, std::optional<int> count_before_roll,
                   Events& events) {
    const Battle& battle = *state.battle;
    const bool attackers_left = !battle.attackers.empty() || battle.kind == AttackKind::Bombard;
    const bool defenders_left = !state.is_free(battle.to);
    const auto close = [&](Outcome outcome) {
        state.battle.reset();
        state.outcome = outcome;
    };
    if (is_strike(battle.kind)) {
        if (count_before_roll || called_off || !attackers_left || !defenders_left) {
            events.push_back({Rule::BattleStrike, StrikeEnds{.area = battle.to, .emptied = !defenders_left}});
            close(Outcome::Strike);
        }
    } else if (attackers_left && defenders_left) {
        if (called_off || (count_before_roll && is_ceasefire_due(game, state, *count_before_roll, events))) {
            if (battle.kind == AttackKind::Amphibious) {
                settle_landing_force(game, state, events);
            }
            close(Outcome::Ceasefire);
        }
    } else if (attackers_left) {
        state.remove(battle.from, battle.attackers);
        state.place(battle.to, battle.players.attacker, battle.attackers);
        events.push_back({Rule::BattleCapture, AreaCaptured{.player = battle.players.attacker, .area = battle.to}});
        close(Outcome::Captured);
    } else if (defenders_left) {
        events.push_back({Rule::BattleCapture, AttackRepelled{.player = battle.players.defender, .area = battle.to}});
        close(Outcome::Repelled);
    } else {
        events.push_back({Rule::BattleCapture, BothDestroyed{battle.to}});
        close(Outcome::Mutual);
    }
}

}  // namespace dust
