#include "engine/rules/ceasefire.hpp"

namespace dust {
namespace {

DUST_REMARK(CeasefireCounted, "ceasefire.counted", Count count; Count limit;);
DUST_REMARK(CeasefireReached, "ceasefire.reached", Count count; AreaName area;);
DUST_REMARK(NoDiceLeft, "ceasefire.no-dice", AreaName area;);
DUST_REMARK(LandingForceLost, "ceasefire.landing-lost", PlayerName player; Count lost;);
DUST_REMARK(LandingForceReturns, "ceasefire.landing-returns", PlayerName player; AreaName area;);

}  // namespace

void count_roll(const Ruleset& rules, Battle& battle, const Roll& roll) {
    const bool missed = roll.shot.hits == 0 && (!roll.reply || roll.reply->hits == 0);
    if (battle.kind == AttackKind::Naval) {
        const bool counts = missed || rules.naval_ceasefire == NavalCeasefire::Exchanges;
        battle.misses.attacker = counts ? battle.misses.attacker + 1 : 0;
        return;
    }
    int& misses = battle.misses[counts_misses_by_side(rules, battle.kind) ? battle.to_roll : Side::Attacker];
    if (missed) {
        ++misses;
    } else if (rules.ceasefire_count != CeasefireCount::Total) {
        misses = 0;
    }
}

void settle_landing_force(const Game& game, State& state, Events& events) {
    const Battle& battle = *state.battle;

    if (ceasefire_destroys_attackers(game.rules(), battle.kind)) {
        state.remove(battle.from, battle.attackers);
        events.push_back({Rule::CeasefireAmphibious,
                          LandingForceLost{.player = battle.players.attacker, .lost = battle.attackers.total()}});
    } else {
        events.push_back(
            {Rule::CeasefireAmphibious, LandingForceReturns{.player = battle.players.attacker, .area = battle.from}});
    }
}

int ceasefire_limit(const Ruleset& rules, AttackKind kind) {
    return is_strike(kind) ? 0 : rules.ceasefire_rolls;
}

bool counts_misses_by_side(const Ruleset& rules, AttackKind kind) {
    return sides_alternate(kind) && rules.ceasefire_count == CeasefireCount::EitherSide;
}

bool ceasefire_destroys_attackers(const Ruleset& rules, AttackKind kind) {
    return kind == AttackKind::Amphibious && rules.amphibious_ceasefire == AmphibiousCeasefire::Destroyed;
}

bool is_ceasefire_due(const Game& game, const State& state, int count_before, Events& events) {
    const Battle& battle = *state.battle;
    const Rule rule = battle.kind == AttackKind::Naval ? Rule::CeasefireNaval : Rule::CeasefireLand;
    const int limit = ceasefire_limit(game.rules(), battle.kind);

    if (limit == 0) {
        if (dice_of(game, state, Side::Attacker) > 0 || dice_of(game, state, Side::Defender) > 0) {
            return false;
        }
        events.push_back({rule, NoDiceLeft{battle.to}});
    } else if (battle.ceasefire_count() < limit) {
        if (battle.ceasefire_count() != count_before) {
            events.push_back({rule, CeasefireCounted{.count = battle.ceasefire_count(), .limit = limit}});
        }
        return false;
    } else {
        events.push_back({rule, CeasefireReached{.count = battle.ceasefire_count(), .area = battle.to}});
    }
    return true;
}

}  // namespace dust
