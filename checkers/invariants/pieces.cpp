// inv.supply, inv.board and inv.conservation.
#include <fmt/format.h>

#include "checkers/invariants/checks.hpp"
#include "engine/parameters.hpp"
#include "words/terms.hpp"

namespace dust::inv {
namespace {

[[gnu::noinline]] Finding unit_supply(const Game& game, const State& state, PlayerId player) {
    Units on_board;
    for (const AreaId area : state.areas_of(player)) {
        on_board += state.units(area);
    }
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        if (on_board[unit] > game.unit(unit).supply) {
            return msg("breach.supply", {{"player", game.player_name(player)},
                                         {"units", unit_count(game.unit(unit), on_board[unit])},
                                         {"supply", game.unit(unit).supply}});
        }
    }
    return {};
}

Finding centre_supply(const Game& game, const State& state) {
    if (const int centres = state.areas_with_centres().size(); centres > game.rules().centre_supply) {
        return msg("breach.centre-supply", {{"centres", centres}, {"supply", game.rules().centre_supply}});
    }
    return {};
}

unsigned bit_for(PlayerId holder) {
    return holder == kNobody ? 0 : 1U << holder;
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
    if (shot.hits == 0 && !chosen && !stranded && !t.touches(battle.players[victim])) {
        return {};
    }
    const Units standing = t.before.units_in_battle(victim);
    const Units lost = Units{} - t.gain(battle.players[victim]);
    const bool possible = Units{}.within(lost) && lost.within(standing) && (!chosen || lost == *shot.kill);
    if (const int due = stranded ? standing.total() : std::min(shot.hits, standing.total());
        lost.total() != due || !possible) {
        const Ruleset& rules = t.game.rules();
        return msg("breach.losses", {{"player", t.game.player_name(battle.players[victim])},
                                     {"due", chosen ? units_in_words(*shot.kill, rules) : Message{std::int64_t{due}}},
                                     {"army", units_in_words(standing, rules)},
                                     {"lost", units_in_words(lost, rules)}});
    }
    return {};
}

}  // namespace

Finding supply(const Game& game, const State& state) {
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        if (Finding found = unit_supply(game, state, player)) {
            return found;
        }
    }
    return centre_supply(game, state);
}

Finding supply_after(const Transition& t) {
    for (unsigned players = t.touched() & ~(1U << kNeutral); players != 0; players &= players - 1) {
        const PlayerId player = std::countr_zero(players);
        if (Finding found = t.gain(player).within({}) ? Finding{} : unit_supply(t.game, t.after, player)) {
            return found;
        }
    }
    return t.changes.centres ? centre_supply(t.game, t.after) : Finding{};
}

Finding board(const Game& game, const State& state, const AreaSet& areas) {
    for (const AreaId area : areas) {
        const Terrain terrain = game.map().terrain(area);
        const Units units = state.units(area);
        for (UnitId unit = 0;
             unit < game.unit_count() && !(Units{}.within(units) && game.only(units, terrain) == units); ++unit) {
            if (units[unit] < 0 || (units[unit] > 0 && game.unit(unit).terrain != terrain)) {
                return msg("breach.misplaced-units", {{"terrain", terrain},
                                                      {"area", game.area_name(area)},
                                                      {"units", unit_count(game.unit(unit), units[unit])}});
            }
        }
        if (const int total = units.total(); (total == 0) != state.is_free(area)) {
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
    // Nobody else can be owed anything, or have gained it.
    unsigned holders = t.touched() | bit_for(t.action.by) | (t.begins_phase() ? bit_for(kNeutral) : 0) |
                       (t.stage == Stage::BattleJudged ? bit_for(t.before.battle->players.attacker) : 0);
    for (const Side side : kSides) {
        if (Finding found = roll != nullptr ? losses_follow_hits(t, *roll, side) : Finding{}) {
            return found;
        }
        holders &= roll != nullptr ? ~bit_for(t.before.battle->players[side]) : holders;
    }
    for (; holders != 0; holders &= holders - 1) {
        const PlayerId holder = std::countr_zero(holders);
        if (const Units due = units_due(t, holder); t.gain(holder) != due) {
            return msg("breach.gains", {{"player", t.game.player_name(holder)},
                                        {"due", units_in_words(due, t.game.rules())},
                                        {"gained", units_in_words(t.gain(holder), t.game.rules())}});
        }
    }
    const auto* build = t.action.as<Build>();
    if (!t.changes.centres && build == nullptr) {
        return {};
    }
    for (const AreaId area : t.changes.areas) {
        if (t.after.has_centre(area) != (t.before.has_centre(area) || (build != nullptr && build->area == area))) {
            return msg("breach.centre-changes",
                       {{"appears", t.after.has_centre(area)}, {"area", t.game.area_name(area)}});
        }
    }
    return {};
}

}  // namespace dust::inv
