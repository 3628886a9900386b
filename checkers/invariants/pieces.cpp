// inv.supply, inv.board and inv.conservation.
#include <fmt/format.h>

#include "checkers/invariants/checks.hpp"
#include "engine/parameters.hpp"
#include "words/terms.hpp"

namespace dust::inv {
namespace {

Finding unit_supply(const Game& game, const State& state, PlayerId player, UnitId unit) {
    int on_board = 0;
    for (AreaId area = 0; area < game.area_count(); ++area) {
        on_board += state.owner(area) == player ? state.count(area, unit) : 0;
    }
    if (on_board > game.unit(unit).supply) {
        return msg("breach.supply", {{"player", game.player_name(player)},
                                     {"units", unit_count(game.unit(unit), on_board)},
                                     {"supply", game.unit(unit).supply}});
    }
    return {};
}

Finding centre_supply(const Game& game, const State& state) {
    int centres = 0;
    for (AreaId area = 0; area < game.area_count(); ++area) {
        centres += state.has_centre(area) ? 1 : 0;
    }
    if (centres > game.rules().centre_supply) {
        return msg("breach.centre-supply", {{"centres", centres}, {"supply", game.rules().centre_supply}});
    }
    return {};
}

// Whether a ceasefire has just destroyed a landing force.
bool is_stranded(const Transition& t) {
    return t.before.battle->kind == AttackKind::Amphibious && !t.after.battle &&
           t.after.outcome == Outcome::Ceasefire &&
           t.game.rules().amphibious_ceasefire == AmphibiousCeasefire::Destroyed;
}

// What setup or production gives a holder in this transition.
Units units_due(const Transition& t, PlayerId holder) {
    const Ruleset& rules = t.game.rules();
    const auto* claim = t.action.as<Claim>();
    Units due;
    if (holder == kNeutral && t.places_neutrals()) {
        for (const AreaId area : t.game.map().land) {
            if (t.before.is_free(area) && (claim == nullptr || claim->area != area)) {
                due += rules.neutral_units;
            }
        }
    } else if (holder == t.action.by && claim != nullptr) {
        due = t.before.phase == Phase::ClaimCapital ? rules.capital_units : rules.claim_units;
    } else if (const auto* produce = t.action.as<Produce>(); holder == t.action.by && produce != nullptr) {
        due = produce->units;
    } else if (t.stage == Stage::BattleJudged && holder == t.before.battle->players.attacker && is_stranded(t)) {
        due -= t.before.battle->attackers;
    }
    return due;
}

Finding losses_follow_hits(const Transition& t, const Roll& roll, Side victim) {
    const Battle& battle = *t.before.battle;
    static constexpr Shot kNoShot;
    const Shot& shot = battle.rolls(opposite(victim)) ? roll.of(opposite(victim)) : kNoShot;
    const bool stranded = victim == Side::Attacker && is_stranded(t);
    const bool chosen = shot.kill && !stranded;
    const Units& gain = t.gain(battle.players[victim]);
    int standing = 0;
    int lost = 0;
    bool possible = true;
    for (UnitId unit = 0; unit < t.game.unit_count(); ++unit) {
        const int fallen = -gain[unit];
        possible &= fallen >= 0 && fallen <= t.standing(victim, unit) && (!chosen || fallen == (*shot.kill)[unit]);
        standing += t.standing(victim, unit);
        lost += fallen;
    }
    if (const int due = stranded ? standing : std::min(shot.hits, standing); lost != due || !possible) {
        const Ruleset& rules = t.game.rules();
        return msg("breach.losses", {{"player", t.game.player_name(battle.players[victim])},
                                     {"due", chosen ? units_in_words(*shot.kill, rules) : Message{std::int64_t{due}}},
                                     {"army", units_in_words(t.before.units_in_battle(victim), rules)},
                                     {"lost", units_in_words(Units{} - gain, rules)}});
    }
    return {};
}

}  // namespace

Finding supply(const Game& game, const State& state) {
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
            if (Finding found = unit_supply(game, state, player, unit)) {
                return found;
            }
        }
    }
    return centre_supply(game, state);
}

Finding supply_after(const Transition& t) {
    for (PlayerId player = 0; player < t.game.player_count(); ++player) {
        for (UnitId unit = 0; t.touches(player) && unit < t.game.unit_count(); ++unit) {
            if (Finding found = t.gain(player)[unit] > 0 ? unit_supply(t.game, t.after, player, unit) : Finding{}) {
                return found;
            }
        }
    }
    for (const AreaId area : t.changed) {
        if (t.after.has_centre(area) && !t.before.has_centre(area)) {
            return centre_supply(t.game, t.after);
        }
    }
    return {};
}

Finding board(const Game& game, const State& state, const AreaSet& areas) {
    for (const AreaId area : areas) {
        const Terrain terrain = game.map().terrain(area);
        int total = 0;
        for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
            const int count = state.count(area, unit);
            if (count < 0 || (count > 0 && game.unit(unit).terrain != terrain)) {
                return msg("breach.misplaced-units", {{"terrain", terrain},
                                                      {"area", game.area_name(area)},
                                                      {"units", unit_count(game.unit(unit), count)}});
            }
            total += count;
        }
        if ((total == 0) != state.is_free(area)) {
            return msg(
                "breach.owner",
                {{"area", game.area_name(area)}, {"units", total}, {"owner", game.player_name(state.owner(area))}});
        }
        if (terrain == Terrain::Sea && state.has_centre(area)) {
            return msg("breach.centre-at-sea", {{"area", game.area_name(area)}});
        }
    }
    return {};
}

Finding conservation(const Transition& t) {
    const auto* roll = t.action.as<Roll>();
    for (PlayerId holder = 0; holder <= kNeutral; ++holder) {
        const bool attacks = roll != nullptr && holder == t.before.battle->players.attacker;
        if (attacks || (roll != nullptr && holder == t.before.battle->players.defender)) {
            if (Finding found = losses_follow_hits(t, *roll, attacks ? Side::Attacker : Side::Defender)) {
                return found;
            }
        } else if (t.touches(holder) || holder == t.action.by || (holder == kNeutral && t.begins_phase()) ||
                   t.stage == Stage::BattleJudged) {
            if (const Units due = units_due(t, holder); t.gain(holder) != due) {
                return msg("breach.gains", {{"player", t.game.player_name(holder)},
                                            {"due", units_in_words(due, t.game.rules())},
                                            {"gained", units_in_words(t.gain(holder), t.game.rules())}});
            }
        }
    }
    const auto* build = t.action.as<Build>();
    for (const AreaId area : t.changed) {
        if (t.after.has_centre(area) != (t.before.has_centre(area) || (build != nullptr && build->area == area))) {
            return msg("breach.centre-changes",
                       {{"appears", t.after.has_centre(area)}, {"area", t.game.area_name(area)}});
        }
    }
    return {};
}

}  // namespace dust::inv
