// inv.capital-lock, inv.capital-initiative, inv.neutral-capital and inv.truce.
#include <fmt/format.h>

#include "checkers/invariants/checks.hpp"
#include "checkers/invariants/recount.hpp"
#include "engine/holdings.hpp"

namespace dust::inv {
namespace {

bool is_claimed(const State& state, AreaId area) {
    return std::count(state.home.begin(), state.home.end(), area) > 0;
}

bool is_dead_capital(const Game& game, const State& state, AreaId area) {
    return game.map().capitals.contains(area) && !is_claimed(state, area);
}

Finding homes_come_from_claims(const Transition& t) {
    if (t.action.verb() != Verb::Claim && !t.changes.seats) {
        return {};
    }
    PerPlayer<AreaId> due = t.before.home;
    if (const auto* claim = t.action.as<Claim>(); claim != nullptr && t.before.phase == Phase::ClaimCapital) {
        due[t.action.by] = claim->area;
    }
    if (t.after.home != due) {
        const auto player = std::mismatch(due.begin(), due.end(), t.after.home.begin()).first - due.begin();
        return msg("breach.home", {{"player", t.game.player_name(static_cast<PlayerId>(player))},
                                   {"due", t.game.area_name(due[player])},
                                   {"home", t.game.area_name(t.after.home[player])}});
    }
    return {};
}

Finding dead_capital_gives_no_token(const Transition& t) {
    if (!t.changes.owners) {
        return {};
    }
    for (const AreaId area : t.changes.areas) {
        const PlayerId player = t.after.owner(area);
        if (player != t.before.owner(area) && is_player(player) && is_dead_capital(t.game, t.after, area) &&
            holdings(t.game, t.after, player).capitals > recount(t.game, t.after, player).live_capitals) {
            return msg("breach.token", {{"player", t.game.player_name(player)}, {"area", t.game.area_name(area)}});
        }
    }
    return {};
}

// A surplus that is exactly what the dead capitals would give, were they live, is put down to them.
Finding dead_capitals_pay(const Transition& t, PlayerId player, std::int64_t surplus, int worth) {
    if (surplus > 0 && surplus == std::int64_t{worth} * recount(t.game, t.after, player).dead_capitals) {
        return msg("breach.unclaimed-capital-pays",
                   {{"player", t.game.player_name(player)}, {"surplus", surplus}, {"scoring", t.is_scoring()}});
    }
    return {};
}

Finding dead_capital_gives_no_reward(const Transition& t) {
    const Ruleset& rules = t.game.rules();
    if (t.is_scoring()) {
        const Scored due = scoring_due(t.game, t.before);
        for (PlayerId player = 0; player < t.game.player_count(); ++player) {
            if (Finding found = dead_capitals_pay(t, player, t.after.vp[player] - due.vp[player], rules.capital_vp)) {
                return found;
            }
        }
    } else if (t.begins_phase() && t.after.phase == Phase::Production) {
        const std::int64_t surplus = t.after.points - allowance_due(t.game, t.after);
        const Finding as_home = dead_capitals_pay(t, t.after.turn(), surplus, rules.capital_income);
        return as_home ? as_home : dead_capitals_pay(t, t.after.turn(), surplus, rules.captured_capital_income);
    }
    return {};
}

Finding dead_capital_gives_no_initiative(const Transition& t) {
    const auto* attack = t.action.as<Attack>();
    if (attack == nullptr || !sides_alternate(attack->kind) || !t.after.battle) {
        return {};
    }
    const Battle& battle = *t.after.battle;
    const AreaId behind_first_roller = battle.to_roll == Side::Attacker ? battle.from : battle.to;
    if (!is_dead_capital(t.game, t.after, behind_first_roller)) {
        return {};
    }
    State asked = t.after;
    asked.battle->to_roll = Side{};  // as it was while the initiative was decided
    const auto initiative = [&](Side side) {
        return with_house_rules(t.game, Adjusted::Initiative,
                                t.game.total(t.after.units_in_battle(side), &UnitType::initiative),
                                {&asked, battle.players[side]});
    };
    const Side earned = initiative(Side::Attacker) > initiative(Side::Defender) ? Side::Attacker : Side::Defender;
    if (battle.to_roll != earned) {
        return msg("breach.unclaimed-capital-first",
                   {{"side", battle.to_roll}, {"area", t.game.area_name(behind_first_roller)}});
    }
    return {};
}

}  // namespace

Finding capital_lock(const Transition& t) {
    const auto* attack = t.action.as<Attack>();
    if (attack == nullptr || !is_claimed(t.before, attack->to)) {
        return {};
    }
    const Ruleset& rules = t.game.rules();
    for (PlayerId player = 0; player < t.game.player_count(); ++player) {
        const bool counts = rules.lock_opens_for == LockOpensFor::Everyone || player == t.action.by;
        if (counts && t.before.vp[player] >= rules.capital_lock) {
            return {};
        }
    }
    if (t.is_waived(Rule::AttackCapitalLock)) {
        return {};
    }
    return msg("breach.capital-lock", {{"player", t.game.player_name(t.action.by)},
                                       {"area", t.game.area_name(attack->to)},
                                       {"needed", rules.capital_lock}});
}

Finding capital_initiative(const Transition& t) {
    const auto* attack = t.action.as<Attack>();
    if (attack != nullptr && sides_alternate(attack->kind) && is_claimed(t.before, attack->to) &&
        t.game.rules().capital_initiative != CapitalInitiative::Never &&
        (!t.after.battle || t.after.battle->to_roll != Side::Defender)) {
        return msg("breach.capital-initiative", {{"area", t.game.area_name(attack->to)}});
    }
    return {};
}

Finding neutral_capital(const Transition& t) {
    if (Finding found = homes_come_from_claims(t)) {
        return found;
    }
    if (Finding found = dead_capital_gives_no_token(t)) {
        return found;
    }
    if (Finding found = dead_capital_gives_no_reward(t)) {
        return found;
    }
    return dead_capital_gives_no_initiative(t);
}

Finding neutral_capital_lock(const Game& game, const State& state, const Action& action, const Verdict& verdict) {
    const auto* attack = action.as<Attack>();
    const auto* move = action.as<Move>();
    const AreaId to = attack != nullptr ? attack->to : move != nullptr ? move->to : kNoArea;
    if (is_dead_capital(game, state, to) &&
        (verdict.breaks(Rule::AttackCapitalLock) || verdict.breaks(Rule::MoveLockedCapital))) {
        return msg("breach.unclaimed-capital-locked", {{"area", game.area_name(to)}});
    }
    return {};
}

Finding truce(const Transition& t) {
    const auto* attack = t.action.as<Attack>();
    if (attack != nullptr && t.before.round <= t.game.rules().truce_rounds &&
        (t.before.has_centre(attack->to) || t.game.map().vk.contains(attack->to)) && !t.is_waived(Rule::AttackTruce)) {
        return msg("breach.truce", {{"area", t.game.area_name(attack->to)}, {"round", t.before.round}});
    }
    return {};
}

}  // namespace dust::inv
