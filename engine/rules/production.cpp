#include "engine/rules/production.hpp"

#include "engine/holdings.hpp"
#include "engine/rules/forces.hpp"
#include "engine/rules/house_rules.hpp"
#include "engine/rules/setup.hpp"

namespace dust {
namespace {

void check_centre(const Game& game, const State& state, PlayerId by, const Produce& produce, Verdict& verdict) {
    const Facts facts{.player = by,
                      .other = state.owner(produce.at),
                      .area = produce.at,
                      .n = state.produced(produce.at),
                      .m = produce.units.total()};
    verdict.require(Rule::ProduceCentre, !produce.units.empty(), "no unit is named");
    if (verdict.require(Rule::ProduceCentre, state.has_centre(produce.at), "{area} has no centre", facts)) {
        verdict.require(Rule::ProduceCentre, facts.other == by, "the centre in {area} is {other}'s, not {player}'s",
                        facts);
    }
    verdict.require(Rule::ProduceNewCentre, state.centre(produce.at) != Centre::New,
                    "the centre in {area} was built in this phase", facts);
    verdict.require(Rule::ProduceCapacity, facts.n + facts.m <= game.rules().capacity,
                    "{n:{area} is asked for {m:unit}|{area} has produced {n:unit} in this phase, and is asked for {m} "
                    "more}",
                    facts);
}

void check_launch(const Game& game, const State& state, PlayerId by, const Produce& produce, Verdict& verdict) {
    const bool launches = !game.only(produce.units, Terrain::Sea).empty();
    Facts facts{.player = by, .area = produce.at, .to = produce.to};
    if (state.phase == Phase::Reinforce) {
        verdict.require(Rule::SetupNoSubs, !launches, "{player} asks for a sea unit during setup", facts);
    }
    if (!launches) {
        if (produce.to != kNoArea) {
            verdict.refuse(Rule::ProduceSea, "'to' names {to}, but no sea unit is produced", facts);
        }
    } else if (produce.to == kNoArea) {
        verdict.refuse(Rule::ProduceSea, "sea units need 'to', the sea area where they appear");
    } else if (verdict.require(Rule::ProduceSea, game.map().sea.contains(produce.to), "{to} is land", facts)) {
        facts.other = state.owner(produce.to);
        verdict.require(Rule::ProduceSea, game.map().linked(produce.at, produce.to), "{to} is not linked to {area}",
                        facts);
        verdict.require(Rule::ProduceSea, facts.other == by || facts.other == kNobody, "{to} is held by {other}",
                        facts);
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
    verdict.require(Rule::ProduceCost, cost <= state.points, "it costs {n:point}, and {player} has {m} left",
                    {.player = state.turn(), .n = cost, .m = state.points});
}

void pay(State& state, int cost, Events& events) {
    state.points -= cost;
    events.push_back({Rule::ProduceCost,
                      "{player} pays {n:point}, and has {m} left",
                      {.player = state.turn(), .n = cost, .m = state.points}});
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
            verdict.require(Rule::SupplyUnits, on_board[unit] + added[unit] <= supply,
                            "{player} has {n} {unit} on the board and asks for {m} more; the supply is {k}",
                            {.player = player, .unit = unit, .n = on_board[unit], .m = added[unit], .k = supply});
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
    state.set_produced(produce.at, state.produced(produce.at) + produce.units.total());
    state.place(produce.at, by, game.only(produce.units, Terrain::Land));
    if (produce.to != kNoArea) {
        state.place(produce.to, by, game.only(produce.units, Terrain::Sea));
    }
}

void offer_production(const Game& game, const State& state, const Scope& scope, Options& options) {
    if (!scope.includes(ActionKind::Produce)) {
        return;
    }
    const PlayerId by = state.turn();
    const Units supply = supply_left(game, state, by);
    const AreaSet seas =
        state.phase == Phase::Reinforce ? AreaSet{} : game.map().sea & free_or_held_by(game, state, by);
    for (const AreaId at : origins(game, state, scope)) {
        if (state.centre(at) != Centre::Working) {
            continue;
        }
        const AreaSet launch_into = game.map().links(at) & seas;
        const int capacity = game.rules().capacity - state.produced(at);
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
    const Facts facts{.player = by,
                      .other = state.owner(build.area),
                      .area = build.area,
                      .n = areas_with_centres(game, state).size()};
    if (verdict.require(Rule::BuildSite, game.map().land.contains(build.area), "{area} is a sea area", facts)) {
        verdict.require(Rule::BuildSite, facts.other == by, "{area} is held by {other}, not by {player}", facts);
    }
    verdict.require(Rule::BuildOnePerArea, !state.has_centre(build.area), "{area} already has a centre", facts);
    verdict.require(Rule::SupplyCentres, facts.n < game.rules().centre_supply, "the board already has {n:centre}",
                    facts);
}

void perform(const Game& game, State& state, PlayerId by, const Build& build, Events& events) {
    if (state.phase == Phase::Production) {
        state.set_centre(build.area, Centre::New);
        pay(state, game.rules().centre_cost, events);
        return;
    }
    state.set_centre(build.area, Centre::Working);
    events.push_back({Rule::SetupCentres, "the centre costs {player} nothing", {.player = by}});
    finish_placement(game, state, events);
}

void offer_builds(const Game& game, const State& state, const Scope& scope, Options& options) {
    const int cost = state.phase == Phase::Production ? game.rules().centre_cost : 0;
    if (!scope.includes(ActionKind::Build) || cost > state.points) {
        return;
    }
    if (const AreaSet sites = building_sites(game, state, state.turn()); !sites.empty()) {
        options.push_back({.kind = ActionKind::Build, .by = state.turn(), .areas = sites});
    }
}

}  // namespace dust
