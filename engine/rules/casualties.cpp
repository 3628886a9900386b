#include "engine/rules/casualties.hpp"

namespace dust {

namespace {

DUST_REMARK(WrongNumberKilled, "casualties.wrong-number", PlayerName player; Count hits; Count due; Count named;);
DUST_REMARK(KilledNotThere, "casualties.not-there", PlayerName player; UnitName unit; UnitCount there; Count named;);
DUST_REMARK(KilledIsShielded, "casualties.shielded", PlayerName player; UnitName unit; UnitName shield; Count shields;);
DUST_REMARK(UnitsLost, "casualties.lost", PlayerName player; UnitCount lost;);
DUST_REMARK(ShieldHolds, "casualties.spared", PlayerName player; UnitName unit; UnitName shield;);

}  // namespace

[[gnu::noinline]] Units losses_in_order(const Game& game, AttackKind kind, Units standing, int hits,
                                        const std::vector<UnitId>& order) {
    Units losses;
    for (int left = std::min(hits, standing.total()); left > 0;) {
        // Shields form no cycle, so some unit is always exposed. Nothing else is until the last of its type falls.
        const UnitId unit = *std::find_if(order.begin(), order.end(), [&](UnitId candidate) {
            return standing[candidate] > 0 && !is_shielded(game, kind, standing, candidate);
        });
        const int fallen = std::min(left, standing[unit]);
        losses[unit] += fallen;
        standing[unit] -= fallen;
        left -= fallen;
    }
    return losses;
}

bool shields_apply(const Ruleset& rules, AttackKind kind) {
    return rules.strike_shields || !is_strike(kind);
}

bool is_shielded(const Game& game, AttackKind kind, const Units& standing, UnitId unit) {
    const UnitId shield = game.unit(unit).shielded_by;
    return shield != kNoUnit && standing[shield] > 0 && shields_apply(game.rules(), kind);
}

void check_casualties(const State& state, Side victim, const Shot& shot, Verdict& verdict) {
    if (!shot.kill) {
        return;
    }
    const Units standing = state.units_in_battle(victim);
    const PlayerId player = state.battle->players[victim];
    const int due = std::min(shot.hits, standing.total());
    verdict.require(Rule::BattleCasualties, shot.kill->total() == due,
                    WrongNumberKilled{.player = player, .hits = shot.hits, .due = due, .named = shot.kill->total()});
    if (const UnitId unit = shot.kill->first_beyond(standing); unit != kNoUnit) {
        verdict.refuse(
            Rule::BattleCasualties,
            KilledNotThere{
                .player = player, .unit = unit, .there = {unit, standing[unit]}, .named = (*shot.kill)[unit]});
    }
}

void check_shields(const Game& game, const State& state, Side victim, const Shot& shot, Verdict& verdict) {
    if (!shot.kill) {
        return;
    }
    const Units survivors = state.units_in_battle(victim) - *shot.kill;
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        if (const UnitId shield = game.unit(unit).shielded_by; (*shot.kill)[unit] > 0 && shield != kNoUnit) {
            verdict.require(Rule::BattleShield, !is_shielded(game, state.battle->kind, survivors, unit),
                            KilledIsShielded{.player = state.battle->players[victim],
                                             .unit = unit,
                                             .shield = shield,
                                             .shields = survivors[shield]});
        }
    }
}

void remove_casualties(const Game& game, State& state, Side victim, const Shot& shot, Events& events) {
    Battle& battle = *state.battle;
    const bool attackers = victim == Side::Attacker;
    const Units losses =
        shot.kill ? *shot.kill : default_losses(game, battle.kind, state.units_in_battle(victim), shot.hits);
    state.remove(attackers ? battle.from : battle.to, losses);
    if (attackers) {
        battle.attackers -= losses;
    }
    const Units survivors = state.units_in_battle(victim);
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        if (losses[unit] > 0) {
            events.push_back(
                {Rule::BattleCasualties, UnitsLost{.player = battle.players[victim], .lost = {unit, losses[unit]}}});
        } else if (survivors[unit] > 0 && is_shielded(game, battle.kind, survivors, unit)) {
            events.push_back(
                {Rule::BattleShield,
                 ShieldHolds{.player = battle.players[victim], .unit = unit, .shield = game.unit(unit).shielded_by}});
        }
    }
}

}  // namespace dust
