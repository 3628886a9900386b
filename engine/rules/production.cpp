#include "engine/rules/production.hpp"

#include "engine/holdings.hpp"
#include "engine/rules/area_remarks.hpp"
#include "engine/rules/forces.hpp"
#include "engine/rules/permits.hpp"
#include "engine/rules/verb_rules.hpp"

namespace dust {
namespace {

DUST_REMARK(TooCostly, "produce.too-costly", PlayerName player; Count cost; Count left;);
DUST_REMARK(PointsPaid, "produce.paid", PlayerName player; Count cost; Count left;);
DUST_REMARK(NoUnitNamed, "produce.no-unit", );
DUST_REMARK(NoCentre, "produce.no-centre", AreaName area;);
DUST_REMARK(CentreNotHeld, "produce.centre-not-held", AreaName area; PlayerName holder; PlayerName player;);
DUST_REMARK(CentreIsNew, "produce.centre-is-new", AreaName area;);
DUST_REMARK(PastCapacity, "produce.past-capacity", AreaName area; Count produced; Count asked;);
DUST_REMARK(SeaUnitInSetup, "produce.sea-unit-in-setup", PlayerName player;);
DUST_REMARK(NothingToLaunch, "produce.nothing-to-launch", AreaName area;);
DUST_REMARK(NowhereToLaunch, "produce.nowhere-to-launch", );
DUST_REMARK(LaunchOnLand, "produce.launch-on-land", AreaName area;);
DUST_REMARK(PastSupply, "supply.past", PlayerName player; UnitCount placed; Count asked; Count supply;);
DUST_REMARK(NoCentresLeft, "supply.no-centres", Count centres;);
DUST_REMARK(SiteNotHeld, "build.site-not-held", AreaName area; PlayerName holder; PlayerName player;);
DUST_REMARK(SiteHasCentre, "build.site-has-centre", AreaName area;);
DUST_REMARK(CentreIsFree, "build.free", PlayerName player;);

void check_centre(const Game& game, const State& state, PlayerId by, const Produce& produce, Verdict& verdict) {
    const AreaId at = produce.at;
    const int asked = produce.units.total();
    verdict.require(Rule::ProduceCentre, asked != 0, NoUnitNamed{});
    if (verdict.require(Rule::ProduceCentre, state.has_centre(at), NoCentre{at})) {
        verdict.require(Rule::ProduceCentre, state.owner(at) == by,
                        CentreNotHeld{.area = at, .holder = state.owner(at), .player = by});
    }
    verdict.require(Rule::ProduceNewCentre, state.centre(at) != Centre::New, CentreIsNew{at});
    verdict.require(Rule::ProduceCapacity, asked <= capacity_left(game, state, at),
                    PastCapacity{.area = at, .produced = state.produced(at), .asked = asked});
}

void check_launch(const Game& game, const State& state, PlayerId by, const Produce& produce, Verdict& verdict) {
    const bool launches = !game.only(produce.units, Terrain::Sea).empty();
    const AreaId to = produce.to;
    if (state.phase == Phase::Reinforce) {
        verdict.require(Rule::SetupNoSubs, !launches, SeaUnitInSetup{by});
    }
    if (!launches) {
        if (to != kNoArea) {
            verdict.refuse(Rule::ProduceSea, NothingToLaunch{to});
        }
    } else if (to == kNoArea) {
        verdict.refuse(Rule::ProduceSea, NowhereToLaunch{});
    } else if (verdict.require(Rule::ProduceSea, game.map().sea.contains(to), LaunchOnLand{to})) {
        const PlayerId holder = state.owner(to);
        verdict.require(Rule::ProduceSea, game.map().linked(produce.at, to), NotLinked{.from = to, .to = produce.at});
        verdict.require(Rule::ProduceSea, holder == by || holder == kNobody, AreaIsHeld{.area = to, .holder = holder});
    }
}

// The most of each type that a centre could produce, taken alone.
Units affordable(const Game& game, const State& state, Units units, int capacity, bool launches) {
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        const UnitType& type = game.unit(unit);
        const int cost = price(game, state, state.turn(), unit);
        const int payable = cost == 0 ? capacity : state.points / cost;
        const bool possible = launches || type.terrain == Terrain::Land;
        units[unit] = possible ? std::max(0, std::min({units[unit], capacity, payable})) : 0;
    }
    return units;
}

}  // namespace

void check_cost(const State& state, std::int64_t cost, Verdict& verdict) {
    verdict.require(Rule::ProduceCost, cost <= state.points,
                    TooCostly{.player = state.turn(), .cost = cost, .left = state.points});
}

void pay(State& state, int cost, Events& events) {
    state.points -= cost;
    events.push_back({Rule::ProduceCost, PointsPaid{.player = state.turn(), .cost = cost, .left = state.points}});
}

Units supply_left(const Game& game, const State& state, PlayerId player) {
    Units left = army(game, state, player);
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        left[unit] = game.unit(unit).supply - left[unit];
    }
    return left;
}

void check_supply(const Game& game, const State& state, PlayerId player, const Units& added, Verdict& verdict) {
    const Units on_board = army(game, state, player);
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        if (const int supply = game.unit(unit).supply; added[unit] > 0) {
            verdict.require(
                Rule::SupplyUnits, on_board[unit] + added[unit] <= supply,
                PastSupply{.player = player, .placed = {unit, on_board[unit]}, .asked = added[unit], .supply = supply});
        }
    }
}

void check(const Game& game, const State& state, PlayerId by, const Produce& produce, Verdict& verdict) {
    check_cost(state, price(game, state, by, produce.units), verdict);
    check_centre(game, state, by, produce, verdict);
    check_launch(game, state, by, produce, verdict);
    check_supply(game, state, by, produce.units, verdict);
}

void perform(const Game& game, State& state, PlayerId by, const Produce& produce, Events& events) {
    pay(state, static_cast<int>(price(game, state, by, produce.units, &events)), events);
    state.set_produced(produce.at, std::min(state.produced(produce.at) + produce.units.total(), kMaxCount));
    state.place(produce.at, by, game.only(produce.units, Terrain::Land));
    if (produce.to != kNoArea) {
        state.place(produce.to, by, game.only(produce.units, Terrain::Sea));
    }
}

void offer(std::type_identity<Produce>, const Game& game, const State& state, const Scope& scope, Options& options) {
    const PlayerId by = state.turn();
    const Units supply = supply_left(game, state, by);
    const AreaSet seas = state.phase == Phase::Reinforce && !is_open_to_permits(game, scope, Rule::SetupNoSubs)
                             ? AreaSet{}
                             : game.map().sea & free_or_held_by(game, state, by);
    for (const AreaId at : origins(game, state, scope)) {
        if (!state.has_centre(at) ||
            (state.centre(at) == Centre::New && !is_open_to_permits(game, scope, Rule::ProduceNewCentre))) {
            continue;
        }
        const AreaSet launch_into = game.map().links(at) & seas;
        const int capacity = is_open_to_permits(game, scope, Rule::ProduceCapacity) ? kMaxCount * game.unit_count()
                                                                                    : capacity_left(game, state, at);
        const Units units = affordable(game, state, supply, capacity, !launch_into.empty());
        if (!units.empty()) {
            options.push_back({ActionKind::Produce, by, at, launch_into, units, std::min(capacity, units.total())});
        }
    }
}

AreaSet building_sites(const Game& game, const State& state, PlayerId player) {
    const AreaSet built = areas_with_centres(game, state);
    if (built.size() >= game.rules().centre_supply) {
        return {};
    }
    return (held_by(game, state, player) & game.map().land) - built;
}

void check(const Game& game, const State& state, PlayerId by, const Build& build, Verdict& verdict) {
    if (state.phase == Phase::Production) {
        check_cost(state, game.rules().centre_cost, verdict);
    }
    const AreaId area = build.area;
    if (verdict.require(Rule::BuildSite, game.map().land.contains(area), AreaIsSea{area})) {
        verdict.require(Rule::BuildSite, state.owner(area) == by,
                        SiteNotHeld{.area = area, .holder = state.owner(area), .player = by});
    }
    verdict.require(Rule::BuildOnePerArea, !state.has_centre(area), SiteHasCentre{area});
    const int centres = areas_with_centres(game, state).size();
    verdict.require(Rule::SupplyCentres, centres < game.rules().centre_supply, NoCentresLeft{centres});
}

void perform(const Game& game, State& state, PlayerId by, const Build& build, Events& events) {
    if (state.phase == Phase::Production) {
        state.set_centre(build.area, Centre::New);
        pay(state, game.rules().centre_cost, events);
        return;
    }
    state.set_centre(build.area, Centre::Working);
    events.push_back({Rule::SetupCentres, CentreIsFree{by}});
}

void offer(std::type_identity<Build>, const Game& game, const State& state, const Scope& /*scope*/, Options& options) {
    const int cost = state.phase == Phase::Production ? game.rules().centre_cost : 0;
    if (cost > state.points) {
        return;
    }
    if (const AreaSet sites = building_sites(game, state, state.turn()); !sites.empty()) {
        options.push_back({.kind = ActionKind::Build, .by = state.turn(), .areas = sites});
    }
}

}  // namespace dust
