#include "checkers/simulate/valuation.hpp"

#include <utility>

#include "engine/queries.hpp"
#include "engine/routes.hpp"

namespace dust {
namespace {

constexpr double kSeaWorth = 0.8;
constexpr double kDepositWorth = 3;
constexpr double kCentreWorth = 2.5;
constexpr double kWorthOfAVpEachRound = 4;
constexpr double kOnlyCapitalWorth = 15;  // without one, nobody wins
constexpr double kRivalFactor = 1.25;     // a rival's loss is a gain too
constexpr double kShareOfARival = kRivalFactor - 1;
constexpr double kWorthOfAPoint = 0.15;
constexpr double kAttractionFades = 0.45;
constexpr double kChanceOfBeingAttacked = 0.6;
constexpr double kChanceOfAttacking = 0.7;

}  // namespace

BoardValuation::BoardValuation(const Game& game)
    : game_(game),
      scratch_(game),
      sites_(game.area_count()),
      links_(game.area_count()),
      attraction_(game.area_count()) {
    for (AreaId area = 0; area < game.area_count(); ++area) {
        for (const AreaId next : game.map().links(area)) {
            links_[area].push_back(next);
        }
    }
}

void BoardValuation::take(const State& state, PlayerId player) {
    state_ = &state;
    scratch_ = state;
    player_ = player;
    for (PlayerId seat = 0; seat < game_.player_count(); ++seat) {
        held_[seat] = holdings(game_, state, seat);
    }
    for (AreaId area = 0; area < game_.area_count(); ++area) {
        Site& site = sites_[area];
        site.worth = worth_of(area);
        site.strength = state.is_free(area) ? Strength{} : strength_of(game_, state.units(area));
        site.examined = false;
    }
    spread_attraction();
}

int BoardValuation::best_rival(Supremacy supremacy) const {
    int best = 0;
    for (PlayerId rival = 0; rival < game_.player_count(); ++rival) {
        best = std::max(best, rival == player_ || state_->out[rival] ? 0 : held_[rival][supremacy]);
    }
    return best;
}

double BoardValuation::worth_of(AreaId area) const {
    const Ruleset& rules = game_.rules();
    const PlayerId owner = state_->owner(area);
    double worth = (game_.map().sea.contains(area) ? kSeaWorth : 1) +
                   (game_.map().vk.contains(area) ? kDepositWorth : 0) + (state_->has_centre(area) ? kCentreWorth : 0);
    if (game_.map().capitals.contains(area) && state_->is_live_capital(area)) {
        const bool needed = rules.victory_needs_capital && held().capitals == (owner == player_ ? 1 : 0);
        const int income = area == state_->home[player_] ? rules.capital_income : rules.captured_capital_income;
        worth += kWorthOfAVpEachRound * rules.capital_vp + income + (needed ? kOnlyCapitalWorth : 0);
    }
    return is_player(owner) && owner != player_ ? worth * kRivalFactor : worth;
}

void BoardValuation::spread_attraction() {
    constexpr int kSweeps = 2;
    const auto best_beside = [&](AreaId area) {
        double best = 0;
        for (const AreaId next : links_[area]) {
            best = std::max(best, attraction_[next]);
        }
        return kAttractionFades * best;
    };
    for (AreaId area = 0; area < game_.area_count(); ++area) {
        attraction_[area] = state_->owner(area) == player_ ? 0 : worth(area);
    }
    // Each sweep reads only the one before, so that the order in which a map lists its areas favours none of them.
    for (int sweep = 0; sweep <= kSweeps; ++sweep) {
        for (AreaId area = 0; area < game_.area_count(); ++area) {
            sites_[area].pull = best_beside(area);
        }
        for (AreaId area = 0; area < game_.area_count(); ++area) {
            attraction_[area] = std::max(attraction_[area], sites_[area].pull);
            sites_[area].prize = worth(area) + sites_[area].pull;
        }
    }
}

void BoardValuation::find_fronts(AreaId area, AttackKind kind, const AreaSet& targets) {
    for (const AreaId target : targets) {
        if (is_hostile(target) && (!state_->is_live_capital(target) || capitals_open(game_, *state_, player_))) {
            const Attack attack{kind, {area, state_->units(area)}, target};
            sites_[area].fronts.push_back({strength(target), conditions(player_, attack), prize(target)});
        }
    }
}

const BoardValuation::Site& BoardValuation::examine(AreaId area) {
    Site& site = sites_[area];
    if (std::exchange(site.examined, true)) {
        return site;
    }
    const Map& map = game_.map();
    const bool at_sea = map.sea.contains(area);
    const AreaSet beside = map.links(area) & map.all(map.terrain(area));
    const AttackKind kind = at_sea ? AttackKind::Naval : AttackKind::Land;
    site.fronts.clear();
    site.threat = {};
    if (state_->is_free(area)) {
        return site;
    }
    find_fronts(area, kind, beside);
    const auto own_sea = [&](AreaId next) { return state_->owner(next) == player_ && map.sea.contains(next); };
    if (!at_sea && std::any_of(links_[area].begin(), links_[area].end(), own_sea)) {
        find_fronts(area, AttackKind::Amphibious, reach_by_sea_route(game_, *state_, player_, area) - beside);
    }
    AreaId strongest = kNoArea;
    for (const AreaId next : beside) {
        if (is_hostile(next) && is_player(state_->owner(next)) && !state_->out[state_->owner(next)] &&
            strength(next).count > site.threat.count) {
            site.threat = strength(strongest = next);
        }
    }
    if (strongest != kNoArea) {
        site.threat_conditions =
            conditions(state_->owner(strongest), {kind, {strongest, state_->units(strongest)}, area});
    }
    return site;
}

double BoardValuation::standing(bool allowance_counts) {
    constexpr double kWorthOfAWin = 1000;
    constexpr double kWorthOfBeingIn = 100;
    constexpr double kWorthOfAnOrder = 0.3;
    const State& state = *state_;
    const auto share = [&](PlayerId holder) { return holder == player_ ? 1 : -kShareOfARival; };
    double sum = state.battle ? stake_in_battle() : 0;
    for (PlayerId seat = 0; seat < game_.player_count(); ++seat) {
        sum += share(seat) * ((state.winner[seat] ? kWorthOfAWin : 0) - (state.out[seat] ? kWorthOfBeingIn : 0) +
                              static_cast<double>(state.vp[seat]) + kWorthOfAnOrder * state.size(hand_of(seat)));
    }
    for (AreaId area = 0; area < game_.area_count(); ++area) {
        if (const PlayerId owner = state.owner(area); owner != kNobody) {
            sum += share(owner) * (worth(area) + kWorthOfAPoint * game_.total(state.units(area), &UnitType::cost)) -
                   (owner == player_ ? risk(area, strength(area)) : 0);
        }
    }
    if (allowance_counts) {
        sum += share(state.turn()) *
               (kWorthOfAPoint * state.points + kWorthOfAnOrder * (1.0 * state.moves_left + state.attacks_left));
    }
    return sum;
}

// What the open battle is likely to change.
double BoardValuation::stake_in_battle() {
    const Battle& battle = *state_->battle;
    const auto share = [&](Side side) { return battle.players[side] == player_ ? 1 : -kShareOfARival; };
    const auto army = [&](Side side) {
        return kWorthOfAPoint * game_.total(state_->units_in_battle(side), &UnitType::cost);
    };
    if (is_strike(battle.kind)) {
        const double hits = dice_of(game_, *state_, Side::Attacker) * hit_chance_of(game_, *state_, Side::Attacker);
        const double lost = std::min(1.0, hits / strength(battle.to).count);
        return -share(Side::Defender) * lost * (army(Side::Defender) + lost * worth(battle.to));
    }
    BattleConditions fought =
        conditions(battle.players.attacker, {battle.kind, {battle.from, battle.attackers}, battle.to});
    fought.first = battle.to_roll;
    const double chance = capture_estimate(strength_of(game_, battle.attackers), strength(battle.to), fought);
    return share(Side::Attacker) * (chance * worth(battle.to) - (1 - chance) * army(Side::Attacker)) -
           share(Side::Defender) * chance * (worth(battle.to) + army(Side::Defender));
}

double BoardValuation::risk(AreaId area, const Strength& garrison) {
    if (garrison.count <= 0) {
        return worth(area);
    }
    const Site& site = examine(area);
    return kChanceOfBeingAttacked * worth(area) * capture_estimate(site.threat, garrison, site.threat_conditions);
}

double BoardValuation::prospects(AreaId area, const Strength& units) {
    constexpr Strength kLeftBehind{1, 1, 0};
    constexpr double kPullOnSpareUnits = 0.15;
    const Site& site = examine(area);
    const Strength spare = units - kLeftBehind;
    double best = spare.count > 0 ? kPullOnSpareUnits * site.pull * spare.count / (spare.count + 3) : 0;
    for (const Front& front : site.fronts) {
        best = std::max(best,
                        kChanceOfAttacking * front.prize * capture_estimate(spare, front.defenders, front.conditions));
    }
    return best - risk(area, units);
}

}  // namespace dust
