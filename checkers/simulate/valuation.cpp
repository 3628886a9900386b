#include "checkers/simulate/valuation.hpp"

#include <utility>

#include "engine/queries.hpp"
#include "engine/routes.hpp"

namespace dust {
namespace {

constexpr double kOnlyCapitalWorth = 15;  // without one, nobody wins
constexpr double kShareOfARival = 0.25;   // a rival's loss is a gain too
constexpr double kWorthOfAPoint = 0.15;
constexpr double kAttractionFades = 0.45;
constexpr double kChanceOfBeingAttacked = 0.6;
constexpr double kChanceOfAttacking = 0.7;

}  // namespace

double worth_of_units(const Game& game, const Units& units) {
    return kWorthOfAPoint * game.total(units, &UnitType::cost);
}

BoardValuation::BoardValuation(const Game& game, Goals& goals)
    : game_(game),
      goals_(goals),
      conditions_(game),
      sites_(game.area_count()),
      links_(game.area_count()),
      attraction_(game.area_count()) {
    for (AreaId area = 0; area < game.area_count(); ++area) {
        for (const AreaId next : game.map().links(area)) {
            links_[area].push_back(next);
        }
    }
}

// Under the standard rules, land is worth 1, sea 0.8, a deposit 3 more and a centre 2.5 more.
void BoardValuation::glance(const State& state, PlayerId player) {
    constexpr double kStepsToASupremacy = 16;
    constexpr double kShareOfACentresIncome = 5.0 / 9;
    const Ruleset& rules = game_.rules();
    state_ = &state;
    player_ = player;
    conditions_.look_at(state);
    worth_.land = 0.5 + worth(Supremacy::Land) / kStepsToASupremacy;
    worth_.sea = 0.3 + worth(Supremacy::Sea) / kStepsToASupremacy;
    worth_.centre = 2 + worth(Supremacy::Centres) / kStepsToASupremacy;
    worth_.deposit = (rules.vk_per_point > 0 ? goals_.vp_each_round() / rules.vk_per_point : 0) +
                     kShareOfACentresIncome * rules.centre_income * goals_.point_each_round(state);
}

double BoardValuation::worth(Supremacy supremacy) const {
    return goals_.vp_each_round() * game_.rules().supremacy_vp + wishes().supremacy[index_of(supremacy)];
}

BattleConditions BoardValuation::open_battle_conditions() {
    const Battle& battle = *state_->battle;
    BattleConditions fought =
        conditions(battle.players.attacker, {battle.kind, {battle.from, battle.attackers}, battle.to});
    fought.first = battle.to_roll;
    return fought;
}

void BoardValuation::take(const State& state, PlayerId player) {
    glance(state, player);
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

double BoardValuation::worth_of_capital(AreaId area) const {
    const Ruleset& rules = game_.rules();
    const bool has_another = std::any_of(state_->home.begin(), state_->home.end(), [&](AreaId other) {
        return other != kNoArea && other != area && state_->owner(other) == player_;
    });
    const bool needed = rules.victory_needs_capital && !rules.victory_when && !has_another;
    const int income = area == state_->home[player_] ? rules.capital_income : rules.captured_capital_income;
    return goals_.vp_each_round() * rules.capital_vp + goals_.point_each_round(*state_) * income +
           (needed ? kOnlyCapitalWorth : 0);
}

double BoardValuation::worth_of(AreaId area) const {
    const Map& map = game_.map();
    const PlayerId owner = state_->owner(area);
    const double worth = (map.sea.contains(area) ? worth_.sea : worth_.land) +
                         (map.vk.contains(area) ? worth_.deposit : 0) + (state_->has_centre(area) ? worth_.centre : 0) +
                         (map.capitals.contains(area) && state_->is_live_capital(area) ? worth_of_capital(area) : 0);
    const bool of_a_rival = is_player(owner) && owner != player_;
    return worth + wishes().area[area] + (of_a_rival ? kShareOfARival * (worth + goals_.of(owner).area[area]) : 0);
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
        }
    }
    for (AreaId area = 0; area < game_.area_count(); ++area) {
        Site& site = sites_[area];
        site.pull = std::max(site.pull, wishes().pull[area]);
        site.prize = site.worth + (site.worth < 0 ? 0 : site.pull);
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
    double sum = goals_.outlook(state, player_) + (state.battle ? stake_in_battle() : 0);
    for (PlayerId seat = 0; seat < game_.player_count(); ++seat) {
        sum += share(seat) *
               ((state.winner[seat] ? kWorthOfAWin : 0) - (state.out[seat] ? kWorthOfBeingIn : 0) +
                goals_.vp() * static_cast<double>(state.vp[seat]) + kWorthOfAnOrder * state.size(hand_of(seat)));
    }
    for (AreaId area = 0; area < game_.area_count(); ++area) {
        if (const PlayerId owner = state.owner(area); owner != kNobody) {
            sum += share(owner) * (worth(area) + worth_of_units(game_, state.units(area))) -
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
    const auto army = [&](Side side) { return worth_of_units(game_, state_->units_in_battle(side)); };
    if (is_strike(battle.kind)) {
        const double hits = dice_of(game_, *state_, Side::Attacker) * hit_chance_of(game_, *state_, Side::Attacker);
        const double lost = std::min(1.0, hits / strength(battle.to).count);
        return -share(Side::Defender) * lost * (army(Side::Defender) + lost * worth(battle.to));
    }
    const double chance =
        capture_estimate(strength_of(game_, battle.attackers), strength(battle.to), open_battle_conditions());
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
